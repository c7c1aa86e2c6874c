//! Answering a registry that asks for a login.

use http::header::WWW_AUTHENTICATE;
use http_auth::{ChallengeParser, ChallengeRef};
use reqwest::blocking::Response;
use serde::Deserialize;

use super::login::Login;
use crate::error::parse_answer;
use crate::web::{self, Authorization};
use crate::{Cause, limits};

/// What to send in order to pull from `repository`, or `None` if `login` cannot meet the demand of `refusal`.
pub(super) fn answer(refusal: &Response, repository: &str, login: &Login) -> Result<Option<Authorization>, Cause> {
    let headers = refusal.headers().get_all(WWW_AUTHENTICATE).iter().filter_map(|header| header.to_str().ok());
    let mut challenges = headers.flat_map(|header| ChallengeParser::new(header).map_while(Result::ok));
    match challenges.find(|challenge| challenge.scheme.eq_ignore_ascii_case("bearer")) {
        Some(challenge) => fetch_token(refusal, &challenge, repository, login).map(Some),
        None => Ok(basic(login)),
    }
}

/// A token server may use either name.
#[derive(Deserialize)]
struct Grant {
    token: Option<String>,
    access_token: Option<String>,
}

fn fetch_token(
    refusal: &Response,
    challenge: &ChallengeRef<'_>,
    repository: &str,
    login: &Login,
) -> Result<Authorization, Cause> {
    let unexpected = |reason: &str| Cause::UnexpectedAnswer(reason.to_owned());
    let parameter = |wanted: &str| {
        let (_, value) = challenge.params.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.to_unescaped())
    };
    let realm = parameter("realm").ok_or_else(|| unexpected("the registry names no token server"))?;
    let server = web::follow(refusal.url(), &realm)?;
    let scope = parameter("scope").unwrap_or_else(|| format!("repository:{repository}:pull"));
    let service = parameter("service");
    let service = service.as_deref().map(|service| ("service", service));
    // A query has a field for each scope, and a form has one for all.
    let by_query = || {
        let mut url = server.clone();
        url.query_pairs_mut().extend_pairs(scope.split(' ').map(|scope| ("scope", scope)).chain(service));
        web::get(&url, "application/json", basic(login).as_ref())
    };
    let response = match login {
        Login::IdentityToken(token) => {
            let grant = [("grant_type", "refresh_token"), ("refresh_token", token), ("client_id", "fineprint")];
            let fields: Vec<_> = std::iter::once(("scope", scope.as_str())).chain(service).chain(grant).collect();
            let response = web::post_form(&server, &fields)?;
            // Not every token server has OAuth.
            if matches!(response.status().as_u16(), 404 | 405) { by_query()? } else { response }
        }
        _ => by_query()?,
    };
    // OAuth reports an expired refresh token as a bad request.
    if response.status() == http::StatusCode::BAD_REQUEST {
        return Err(Cause::Refused("the token server refused the request".to_owned()));
    }
    let grant: Grant = parse_answer(&web::body(response, limits::MANIFEST)?, "a token")?;
    let token = [grant.token, grant.access_token].into_iter().flatten().find(|token| !token.is_empty());
    token.map(Authorization::Bearer).ok_or_else(|| unexpected("the token server sent no token"))
}

fn basic(login: &Login) -> Option<Authorization> {
    let Login::Password { user, password } = login else { return None };
    Some(Authorization::Basic { user: user.clone(), password: password.clone() })
}
