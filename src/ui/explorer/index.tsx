import { render } from "preact";
import "../common/theme.css";
import { loadCloudFont } from "../views/cloud/use-cloud-layout.ts";
import { Explorer } from "./explorer.tsx";

loadCloudFont().finally(() => render(<Explorer />, document.body));
