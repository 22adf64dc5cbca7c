import { encode } from "uqr";

/** The most bytes that the largest QR code holds. */
const capacity = 2953;

export function QrCode({ link }: { link: string }) {
  if (new TextEncoder().encode(link).length > capacity) {
    return <p>This is too large for a QR code. Send the link or a file instead.</p>;
  }
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link's QR code">
      <path d={squares.join("")} />
    </svg>
  );
}
