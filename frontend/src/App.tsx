import { useEffect, useState } from "preact/hooks";
import { SignIn } from "./accounts/SignIn";
import { ImportReport } from "./library/ImportReport";
import { Library } from "./library/Library";
import { Pair } from "./library/Pair";
import { Play } from "./play/Play";
import { lang, theme } from "./prefs";
import { useValue } from "./store";
import { SlowTransfer } from "./ui/SlowTransfer";
import { Toasts } from "./ui/Toasts";

export function App() {
  const [hash, setHash] = useState(location.hash);
  const language = useValue(lang);
  const colours = useValue(theme);

  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = colours;

  const saveId = /^#\/play\/(\w+)/.exec(hash)?.[1];
  const code = /^#\/pair\/(\w*)/.exec(hash)?.[1];
  const invitation = /^#\/join\/(\w*)/.exec(hash)?.[1];
  return (
    <>
      {invitation !== undefined ? (
        <SignIn key={invitation} code={invitation} />
      ) : code !== undefined ? (
        <Pair key={code} code={code} />
      ) : saveId ? (
        <Play key={saveId} saveId={saveId} />
      ) : (
        <Library />
      )}
      <ImportReport />
      <SlowTransfer />
      <Toasts />
    </>
  );
}
