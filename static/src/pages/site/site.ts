import "../../ui/site.css";
import "./lesson.css";
import { keepSecretsOutOfCodeForms } from "../../lib/code-form";

keepSecretsOutOfCodeForms();
