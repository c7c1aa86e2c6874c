import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
/** Restarts wait for each other, so that there is never a second server. */
let restarts = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("fineprint");
  const start = async (): Promise<void> => {
    await deactivate();
    const command = workspace.getConfiguration("fineprint").get<string>("path") || "fineprint";
    const documentSelector = [
      ...["file", "untitled"].map((scheme) => ({ scheme, language: "yaml" })),
      { scheme: "file", language: "helm" },
      { scheme: "file", pattern: "**/{templates/**/*.tpl,functions/**/*.gotmpl,functions/**/*.k}" },
    ];
    client = new LanguageClient("fineprint", { command, args: ["lsp"] }, { documentSelector, outputChannel });
    await client.start().catch(() => {
      void window.showErrorMessage("fineprint could not be started. Install it, or set fineprint.path.");
    });
  };
  const restart = (): Promise<void> => (restarts = restarts.then(start, start));
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("fineprint.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("fineprint.path") && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  const last = client;
  client = undefined;
  if (last?.isRunning()) {
    await last.dispose();
  }
}
