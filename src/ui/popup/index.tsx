import { render } from "preact";
import "../common/theme.css";
import { loadCloudFont } from "../views/cloud/use-cloud-layout.ts";
import { Popup } from "./popup.tsx";

loadCloudFont().finally(() => render(<Popup />, document.body));
