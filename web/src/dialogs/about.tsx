import type { JSX } from "preact";
import { say } from "../messages";
import { Dialog } from "../widgets/dialog";

export function About(): JSX.Element {
  return (
    <Dialog title={say("About this page")} isWide>
      <p>
        {say(
          "The compiler, the assembler and the debugger of Iskra-8 are all in this one file. It needs no network, and sends nothing anywhere. It is built with these libraries:",
        )}
      </p>
      <pre class="scrolls licences" lang="en" tabIndex={0}>
        {document.querySelector("template")?.content.textContent}
      </pre>
    </Dialog>
  );
}
