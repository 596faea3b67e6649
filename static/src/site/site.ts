import "./site.css";
import "./lesson.css";
import { keepSecretsOutOfCodeForms } from "./code-form";

keepSecretsOutOfCodeForms();
