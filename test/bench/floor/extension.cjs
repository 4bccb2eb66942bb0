// The baseline: the least that an extension with a webview can do.
const vscode = require('vscode');

const PAGE = `<!DOCTYPE html><html><body><main><h1>Floor</h1><button>0</button></main><script>
const host = acquireVsCodeApi();
const button = document.querySelector('button');
button.onclick = () => host.postMessage(Number(button.textContent) + 1);
addEventListener('message', ({ data }) => (button.textContent = data));
</script></body></html>`;

exports.activate = () => {
  vscode.commands.registerCommand('floor.open', () => {
    const { webview } = vscode.window.createWebviewPanel('floor', 'Floor', -1, {
      enableScripts: true,
    });
    webview.onDidReceiveMessage((message) => webview.postMessage(message));
    webview.html = PAGE;
  });
};
