//! How a plugin and its host agree on a protocol and find each other.

/// The cookie tells a plugin that it was started on purpose; it is the same for all, and no secret. As no client
/// certificate is offered, the plugin serves without TLS.
pub(super) const OFFER: [(&str, &str); 2] = [
    ("TF_PLUGIN_MAGIC_COOKIE", "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"),
    ("PLUGIN_PROTOCOL_VERSIONS", "5,6"),
];

/// The paths of the two calls, whose messages are alike in both versions.
pub(super) struct Protocol {
    pub schema: &'static str,
    pub validate: &'static str,
}

const VERSION_5: Protocol =
    Protocol { schema: "tfplugin5.Provider/GetSchema", validate: "tfplugin5.Provider/ValidateResourceTypeConfig" };
const VERSION_6: Protocol =
    Protocol { schema: "tfplugin6.Provider/GetProviderSchema", validate: "tfplugin6.Provider/ValidateResourceConfig" };

/// The protocol and the socket that a plugin's first line names.
pub(super) fn read(greeting: &str) -> Result<(Protocol, &str), String> {
    let ["1", version, network, address, ref rest @ ..] = greeting.trim().split('|').collect::<Vec<_>>()[..] else {
        return Err("it does not answer as a Terraform provider".to_owned());
    };
    let protocol = match version {
        "5" => VERSION_5,
        "6" => VERSION_6,
        _ => return Err(format!("it speaks plugin protocol {version}, and only 5 and 6 are known")),
    };
    match (network, rest) {
        ("unix", ["grpc"] | ["grpc", "", ..]) => Ok((protocol, address)),
        _ => Err("it does not offer gRPC on a Unix socket without TLS".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_plain_grpc_on_a_unix_socket_is_taken() {
        for greeting in ["1|5|unix|/a|grpc\n", "1|5|unix|/a|grpc|\n", "1|6|unix|/a|grpc||true\n"] {
            assert_eq!(super::read(greeting).map(|(_, socket)| socket), Ok("/a"), "{greeting}");
        }
        let older = ["1|4|unix|/a|grpc|", "1|5|unix|/a", "1|5|unix|/a|netrpc|"];
        let others = ["", "2|5|unix|/a|grpc|", "1|5|tcp|127.0.0.1:1|grpc|", "1|5|unix|/a|grpc|MIIC"];
        for greeting in older.into_iter().chain(others) {
            assert!(super::read(greeting).is_err(), "{greeting}");
        }
    }
}
