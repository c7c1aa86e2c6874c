//! The HTTP interface.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use crate::intake::Intake;
use crate::metrics;
use crate::reply::Failure;
use crate::reviewer::{Reviewer, Route};

pub(crate) struct App {
    pub(crate) reviewer: Reviewer,
    pub(crate) intake: Intake,
    pub(crate) is_stopping: AtomicBool,
    pub(crate) dropped_lines: tracing_appender::non_blocking::ErrorCounter,
}

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/validate", post(|State(app), body| review(app, Route::Validate, body)))
        .route("/mutate", post(|State(app), body| review(app, Route::Mutate, body)))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(measurements))
        .with_state(app)
}

async fn review(app: Arc<App>, route: Route, body: Body) -> Response {
    let (start, shared, metrics) = (Instant::now(), app.clone(), &app.reviewer.metrics);
    let mut response = match app.intake.process(body, move |bytes| shared.reviewer.review(route, bytes)).await {
        Ok(json) => {
            metrics.durations.get_or_create(&[("route", route.name())]).observe(start.elapsed().as_secs_f64());
            ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], json).into_response()
        }
        Err(Failure { status, message }) => {
            metrics.failures.get_or_create(&[("code", status.as_u16())]).inc();
            tracing::warn!(route = route.name(), code = status.as_u16(), cause = message, "request failed");
            let is_passing = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
            (status, is_passing.then_some([(RETRY_AFTER, "1")]), message + "\n").into_response()
        }
    };
    // An API server keeps using an open connection after the pod has left its Service.
    if app.is_stopping.load(Ordering::Relaxed) {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn readiness(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    if app.is_stopping.load(Ordering::Relaxed) {
        (StatusCode::SERVICE_UNAVAILABLE, "shutting down\n")
    } else if app.reviewer.rules.is_synced() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "not synced with the cluster yet\n")
    }
}

async fn measurements(State(app): State<Arc<App>>) -> impl IntoResponse {
    app.reviewer.metrics.in_flight.set(app.intake.in_flight() as i64);
    app.reviewer.metrics.dropped_lines.inner().store(app.dropped_lines.dropped_lines() as u64, Ordering::Relaxed);
    ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], app.reviewer.metrics.text())
}
