#include "hexwright/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace hexwright::text {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

enum class ByteOrder : std::uint8_t { little, big };

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view from_0x80 =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::little;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::big;
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 256);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < units * 2; ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[0] == 0 && zeros[1] * 2 > units) return ByteOrder::little;
  if (zeros[1] == 0 && zeros[0] * 2 > units) return ByteOrder::big;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return order == ByteOrder::little ? first | (second << 8) : second | (first << 8);
  };
  std::string out;
  out.reserve(bytes.size() / 2);
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    char32_t character = unit_at(i);
    if ((character & 0xFC00) == 0xD800 && i + 3 < bytes.size() &&
        (unit_at(i + 2) & 0xFC00) == 0xDC00) {
      character = 0x10000 + ((character & 0x3FF) << 10) + (unit_at(i + 2) & 0x3FF);
      i += 2;
    }
    append_utf8(out, is_surrogate(character) ? replacement_character : character);
  }
  if (bytes.size() % 2 != 0) append_utf8(out, replacement_character);
  return out;
}

}  // namespace

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<unsigned char>(rest.front());
  if (lead >= 0xC2 && lead <= 0xF4) {
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    char32_t character = lead & (0x7F >> length);
    std::size_t taken = 1;
    for (; taken < std::min(length, rest.size()) && (rest[taken] & 0xC0) == 0x80; ++taken) {
      character = (character << 6) | (rest[taken] & 0x3F);
    }
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    if (taken == length && character >= least_of_length[length] && character <= 0x10FFFF &&
        !is_surrogate(character)) {
      rest.remove_prefix(length);
      return character;
    }
  }
  rest.remove_prefix(1);
  return from_windows_1252(lead);
}

void append_utf8(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const int trailing = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  out += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) {
    out += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
  }
}

std::string to_utf8(std::string_view bytes) {
  std::string out;
  if (const auto order = utf16_order(bytes)) {
    out = from_utf16(bytes, *order);
  } else {
    out.reserve(bytes.size());
    while (!bytes.empty()) append_utf8(out, take_character(bytes));
  }
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (out.starts_with(mark)) out.erase(0, mark.size());
  return out;
}

std::optional<std::string> from_base64(std::string_view encoded) {
  static constexpr auto values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> table{};
    for (int& value : table) value = -1;
    for (int i = 0; i < 64; ++i) table[static_cast<unsigned char>(digits[i])] = i;
    return table;
  }();

  while (encoded.ends_with('=')) encoded.remove_suffix(1);
  if (encoded.size() % 4 == 1) return std::nullopt;
  std::string bytes;
  bytes.reserve(encoded.size() / 4 * 3 + 2);
  std::uint32_t pending = 0;
  int pending_bits = 0;
  for (const char digit : encoded) {
    const int value = values[static_cast<unsigned char>(digit)];
    if (value < 0) return std::nullopt;
    pending = (pending << 6) | static_cast<std::uint32_t>(value);
    pending_bits += 6;
    if (pending_bits >= 8) {
      pending_bits -= 8;
      bytes += static_cast<char>(pending >> pending_bits);
    }
  }
  return bytes;
}

}  // namespace hexwright::text
