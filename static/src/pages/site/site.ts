import "../../ui/site.css";
import "./lesson.css";
import { handleCodeForms } from "../../lib/code-form";

handleCodeForms();
