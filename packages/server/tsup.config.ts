import { library } from "../../tsup.base.ts";

export default library("src/index.ts", "src/middleware.ts", "src/node.ts");
