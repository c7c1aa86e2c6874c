# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-dashboardchart}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:DashboardChart'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_dashboard_chart
    client: cli
    fields: [areaStyle, axisType, backgroundColor, baseValue, borderColor, borderWidth, bottom, button, buttonStyle, cellTooltipText, chartDatasource, chartLayout, color, colors, columnDefs, columnRenderType, columnRenderTypeSettings, columnTooltipSettings, content, countColumn, customSettings, dashboardChart, dashboardFilterId, dashboardFilters, dashboardQuery, dataLabel, dataSettings, dataSources, defaultSettings, deletionPolicy, description, displayName, drillDownConfig, enableTextWrap, enabled, encode, endTime, externalLink, field, fieldValues, filter, filterOperator, filterOperatorAndValues, fitData, gaugeConfig, googleMapsConfig, groupingType, header, headerTooltipText, hyperlink, id, input, instance, itemColors, itemName, itemStyle, key, label, latitudeColumn, latitudeValue, left, leftClickColumn, leftDrillDowns, legendAlign, legendOrient, legends, limitValue, link, location, longitudeColumn, longitudeValue, mapPosition, markdown, max, metricDisplayTrend, metricFormat, metricTrendConfig, metricTrendType, min, nativeDashboard, newTab, opacity, origin, paddings, pieces, plotMode, pointSettings, pointSizeType, project, properties, query, radii, relativeTime, right, rightDrillDowns, series, seriesColumns, seriesName, seriesStackStrategy, seriesType, seriesUniqueValue, shadowBlur, shadowColor, shadowOffsetX, shadowOffsetY, show, showBackground, showMetricTrend, showSymbol, spanX, spanY, stack, startTime, startTimeVal, startX, startY, tableConfig, thresholdColoringEnabled, thresholdValues, tileType, timeUnit, timeWindow, tooltip, tooltipTrigger, top, value, visualMapType, visualMaps, visualization, x, xAxes, 'y', yAxes, z, zLevel, zoomScaleValue]
  rules:
  - {path: dashboardChart.drillDownConfig.leftDrillDowns.customSettings.filter.dashboardFilters, required: true, from: schema}
  - {path: dashboardChart.drillDownConfig.leftDrillDowns.customSettings.filter.dashboardFilters.filterOperatorAndValues, required: true, from: schema}
  - {path: dashboardChart.drillDownConfig.leftDrillDowns.customSettings.filter.dashboardFilters.filterOperatorAndValues.filterOperator, allowed: [BETWEEN, CONTAINS, DOES_NOT_CONTAIN, DOES_NOT_ENDS_WITH, DOES_NOT_STARTS_WITH, ENDS_WITH, EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL_TO, IN, IS_NOT_NULL, IS_NULL, LESS_THAN, LESS_THAN_OR_EQUAL_TO, NOT_EQUAL, NOT_IN, PAST, STARTS_WITH], from: validator}
  - {path: dashboardChart.drillDownConfig.rightDrillDowns.customSettings.filter.dashboardFilters, required: true, from: schema}
  - {path: dashboardChart.drillDownConfig.rightDrillDowns.customSettings.filter.dashboardFilters.filterOperatorAndValues, required: true, from: schema}
  - {path: dashboardChart.drillDownConfig.rightDrillDowns.customSettings.filter.dashboardFilters.filterOperatorAndValues.filterOperator, allowed: [BETWEEN, CONTAINS, DOES_NOT_CONTAIN, DOES_NOT_ENDS_WITH, DOES_NOT_STARTS_WITH, ENDS_WITH, EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL_TO, IN, IS_NOT_NULL, IS_NULL, LESS_THAN, LESS_THAN_OR_EQUAL_TO, NOT_EQUAL, NOT_IN, PAST, STARTS_WITH], from: validator}
  - {path: dashboardChart.tileType, allowed: [TILE_TYPE_BUTTON, TILE_TYPE_MARKDOWN, TILE_TYPE_UNSPECIFIED, TILE_TYPE_VISUALIZATION], from: validator}
  - {path: dashboardChart.visualization.button.properties.buttonStyle, allowed: [BUTTON_STYLE_FILLED, BUTTON_STYLE_OUTLINED, BUTTON_STYLE_TRANSPARENT, BUTTON_STYLE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.googleMapsConfig.plotMode, allowed: [PLOT_MODE_BOTH, PLOT_MODE_HEATMAP, PLOT_MODE_POINTS, PLOT_MODE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.googleMapsConfig.pointSettings.pointSizeType, allowed: [POINT_SIZE_TYPE_FIXED, POINT_SIZE_TYPE_PROPORTIONAL_TO_SIZE, POINT_SIZE_TYPE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.legends.legendAlign, allowed: [AUTO, LEFT, RIGHT], from: validator}
  - {path: dashboardChart.visualization.legends.legendOrient, allowed: [HORIZONTAL, VERTICAL], from: validator}
  - {path: dashboardChart.visualization.series.metricTrendConfig.metricDisplayTrend, allowed: [METRIC_DISPLAY_TREND_ABSOLUTE_VALUE, METRIC_DISPLAY_TREND_ABSOLUTE_VALUE_AND_PERCENTAGE, METRIC_DISPLAY_TREND_PERCENTAGE, METRIC_DISPLAY_TREND_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.series.metricTrendConfig.metricFormat, allowed: [METRIC_FORMAT_NUMBER, METRIC_FORMAT_PLAIN_TEXT, METRIC_FORMAT_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.series.metricTrendConfig.metricTrendType, allowed: [METRIC_TREND_TYPE_INVERSE, METRIC_TREND_TYPE_REGULAR, METRIC_TREND_TYPE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.series.seriesStackStrategy, allowed: [ALL, NEGATIVE, POSITIVE, SAMESIGN], from: validator}
  - {path: dashboardChart.visualization.series.seriesType, allowed: [BAR, GAUGE, LINE, MAP, PIE, SCATTERPLOT, TEXT], from: validator}
  - {path: dashboardChart.visualization.tableConfig.columnRenderTypeSettings.columnRenderType, allowed: [RENDER_TYPE_ICON, RENDER_TYPE_ICON_AND_TEXT, RENDER_TYPE_TEXT, RENDER_TYPE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.tooltip.tooltipTrigger, allowed: [TOOLTIP_TRIGGER_AXIS, TOOLTIP_TRIGGER_ITEM, TOOLTIP_TRIGGER_NONE, TOOLTIP_TRIGGER_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.visualMaps.visualMapType, allowed: [CONTINUOUS, PIECEWISE, VISUAL_MAP_TYPE_UNSPECIFIED], from: validator}
  - {path: dashboardChart.visualization.xAxes.axisType, allowed: [CATEGORY, LOG, TIME, VALUE], from: validator}
  - {path: dashboardChart.visualization.yAxes.axisType, allowed: [CATEGORY, LOG, TIME, VALUE], from: validator}
  - {path: dashboardQuery.input.relativeTime.timeUnit, allowed: [DAY, HOUR, MINUTE, MONTH, SECOND, WEEK, YEAR], from: validator}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: nativeDashboard, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-dataaccesslabel}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:DataAccessLabel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_data_access_label
    client: cli
    fields: [dataAccessLabelId, deletionPolicy, description, instance, location, project, udmQuery]
  rules:
  - {path: dataAccessLabelId, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-dataaccessscope}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:DataAccessScope'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_data_access_scope
    client: cli
    fields: [allowAll, allowedDataAccessLabels, assetNamespace, dataAccessLabel, dataAccessScopeId, deletionPolicy, deniedDataAccessLabels, description, ingestionLabel, ingestionLabelKey, ingestionLabelValue, instance, location, logType, project]
  rules:
  - {atLeastOneOf: [allowAll, allowedDataAccessLabels], from: validator}
  - {path: dataAccessScopeId, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-datatable}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:DataTable'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_data_table
    client: cli
    fields: [columnIndex, columnInfos, columnType, dataAccessScopes, dataTableId, deletionPolicy, description, instance, keyColumn, location, mappedColumnPath, originalColumn, project, repeatedValues, rowTimeToLive, scopeInfo]
  rules:
  - {path: columnInfos, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: columnInfos.columnType, allowed: [CIDR, NUMBER, REGEX, STRING], from: validator}
  - {path: dataTableId, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-datatablerow}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:DataTableRow'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_data_table_row
    client: cli
    fields: [dataTableId, deletionPolicy, instance, location, project, rowTimeToLive, values]
  rules:
  - {path: dataTableId, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: values, immutable: true, compare: exact, listType: ordered, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-nativedashboard}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:NativeDashboard'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_native_dashboard
    client: cli
    fields: [access, chartIds, chartLayout, charts, dashboardChart, dataSource, deletionPolicy, description, displayName, fieldPath, fieldValues, filterOperator, filterOperatorAndFieldValues, filters, filtersIds, id, instance, isMandatory, isPinned, isStandardTimeRangeFilter, isStandardTimeRangeFilterEnabled, location, project, spanX, spanY, startX, startY, type]
  rules:
  - {path: filters.filterOperatorAndFieldValues.filterOperator, allowed: [BETWEEN, CONTAINS, DOES_NOT_CONTAIN, DOES_NOT_ENDS_WITH, DOES_NOT_STARTS_WITH, ENDS_WITH, EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL_TO, IN, IS_NOT_NULL, IS_NULL, LESS_THAN, LESS_THAN_OR_EQUAL_TO, NOT_EQUAL, NOT_IN, PAST, STARTS_WITH], from: validator}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-referencelist}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:ReferenceList'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_reference_list
    client: cli
    fields: [description, entries, instance, location, project, referenceListId, referenceListScope, scopeInfos, scopeNames, syntaxType, value]
  rules:
  - {path: entries, required: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: referenceListId, immutable: true, compare: exact, from: code}
  - {path: scopeInfos, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-retrohunt}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:Retrohunt'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_retrohunt
    client: cli
    fields: [RetrohuntId, endTime, instance, location, processInterval, project, rule, startTime]
  rules:
  - {path: RetrohuntId, immutable: true, compare: exact, computed: true, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: processInterval, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rule, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-rule}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:Rule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_rule
    client: cli
    fields: [deletionPolicy, etag, instance, location, project, ruleId, scope, text]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-ruledeployment}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:RuleDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_rule_deployment
    client: cli
    fields: [alerting, archived, enabled, instance, location, project, rule, runFrequency]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rule, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-chronicle-watchlist}
spec:
  targets:
  - {pulumi: 'gcp:chronicle:Watchlist'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_chronicle_watchlist
    client: cli
    fields: [deletionPolicy, description, displayName, entityPopulationMechanism, instance, location, manual, multiplyingFactor, pinned, project, watchlistId, watchlistUserPreferences]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: watchlistId, immutable: true, compare: exact, computed: true, from: code}
