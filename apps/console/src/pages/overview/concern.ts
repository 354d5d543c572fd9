export interface Concern {
  subject: string;
  detail: string;
  label: string;
  color: string;
  to: string;
}
