export function save(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  // Safari reads it only after its own question about downloads.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
