#include "hexwright/text/encoding.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>

namespace hexwright::text {
namespace {

enum class ByteOrder : std::uint8_t { little, big };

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
  const std::size_t high = order == ByteOrder::little ? 1 : 0;
  std::u16string units((bytes.size() + 1) / 2, u'\uFFFD');
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    units[i / 2] = static_cast<char16_t>((static_cast<unsigned char>(bytes[i + high]) << 8) |
                                         static_cast<unsigned char>(bytes[i + 1 - high]));
  }
  // The library refuses half a character, and a file that has one in its title must still open.
  for (std::size_t i = 0; i < units.size(); ++i) {
    if ((units[i] & 0xFC00) == 0xD800 && (units[i + 1] & 0xFC00) == 0xDC00) {
      ++i;
    } else if ((units[i] & 0xF800) == 0xD800) {
      units[i] = u'\uFFFD';
    }
  }
  return utf8::utf16to8(units);
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
  std::string out;
  out.reserve(bytes.size());
  for (auto bad = utf8::find_invalid(bytes); bad < bytes.size(); bad = utf8::find_invalid(bytes)) {
    out += bytes.substr(0, bad);
    append_utf8(out, from_windows_1252(bytes[bad]));
    bytes.remove_prefix(bad + 1);
  }
  return out.append(bytes);
}

std::string to_utf8(std::string_view bytes) {
  const auto order = utf16_order(bytes);
  std::string out = order ? from_utf16(bytes, *order) : valid_utf8(bytes);
  if (utf8::starts_with_bom(out.begin(), out.end())) out.erase(0, std::size(utf8::bom));
  return out;
}

char32_t take_character(std::string_view& rest) {
  std::string_view::iterator next = rest.begin();
  const char32_t character = utf8::next(next, rest.end());
  rest.remove_prefix(next - rest.begin());
  return character;
}

void append_utf8(std::string& out, char32_t character) { utf8::append(character, out); }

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
