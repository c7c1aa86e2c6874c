//! Why a failure may not come about.

/// A check adds one to its finding. What it makes of the severity, and its words, are for grading to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The provider in use may be newer than what is known of it.
    NewerRelease(Drift),
    /// A later step or patch may set what is left out.
    FilledLater,
    /// A patch replaces the value.
    Patched,
    /// The old object has the same fault.
    Inherited,
    /// What holds the fault may never be applied as it stands.
    NotApplied,
    /// A patch is skipped until its source is set, and one that finds nothing does no harm.
    SkippedPatch,
    /// It takes values that may never be given to a template.
    UnknownBranch,
    /// What is missing may be made outside the repository.
    Elsewhere,
    /// Two resources may never reach one cluster.
    Apart,
    /// The pack may leave the resource out, by a name or a namespace that is not known.
    MaybeExempt,
    /// The value looks like one that a person or a script is to replace.
    Placeholder,
    /// The baseline has a finding on a change of the field, and does not say which change.
    MaybeBaselined,
    /// The provider may have written the fields itself.
    SetByProvider,
    /// The list is empty, and is dropped before anything counts it.
    EmptyList,
    /// The value may be taken for one that is left out.
    ZeroValue,
    /// A number or a switch that is left out is sent as `0` or `false`.
    ImpliedZero,
    /// The management policies send nothing to the cloud.
    NotSent,
    /// Only creation minds, and the external name may be that of a resource that exists.
    MayExist,
    /// Only Terraform's validation is known to mind, and the provider does not run it.
    PassedOn,
    /// The cloud's own model allows more than the rule.
    WiderModel,
    /// The rule is known only from trials or from prose.
    Unproven,
    /// The old and the new value may mean the same.
    MaybeUnchanged,
    /// No resource can have had the old value.
    NeverCreated,
    /// Whoever reads the value is known to let some such faults by.
    Tolerated,
}

/// How a newer release may differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drift {
    /// The schema at hand is from another release than the rule.
    OtherSchema,
    NewValue,
    /// A catalogue lacks the name.
    NewName,
    HigherLimit,
    /// One is known to have changed the rule.
    ChangedRule,
    /// The CRD is a copy of the provider's, and has only earlier versions.
    LaterVersion,
    /// The block has this field, which the rule's release lacks.
    NewField(String),
    /// A built-in table lacks the field.
    UnlistedField,
}

impl Doubt {
    /// As programs see it, so none is ever renamed.
    pub fn name(&self) -> &'static str {
        match self {
            Doubt::NewerRelease(_) => "newer-release",
            Doubt::FilledLater => "filled-later",
            Doubt::Patched => "patched",
            Doubt::Inherited => "inherited",
            Doubt::NotApplied | Doubt::SkippedPatch | Doubt::Placeholder | Doubt::MaybeExempt => "not-applied",
            Doubt::UnknownBranch => "unknown-branch",
            Doubt::Elsewhere | Doubt::Apart => "elsewhere",
            Doubt::MaybeBaselined => "maybe-baselined",
            Doubt::SetByProvider => "set-by-provider",
            Doubt::EmptyList => "empty-list",
            Doubt::ZeroValue | Doubt::ImpliedZero => "zero-value",
            Doubt::NotSent | Doubt::MayExist => "not-sent",
            Doubt::PassedOn => "passed-on",
            Doubt::WiderModel => "wider-model",
            Doubt::Unproven => "unproven",
            Doubt::MaybeUnchanged => "maybe-unchanged",
            Doubt::NeverCreated => "never-created",
            Doubt::Tolerated => "tolerated",
        }
    }
}
