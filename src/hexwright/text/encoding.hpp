// Bytes and text. The libraries do the work.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hexwright/text/lines.hpp"

namespace hexwright::text {

/// The source's text, without a byte-order mark. Throws InputError unless it is UTF-8.
std::string_view as_utf8(const Source& source);

/// With U+FFFD for each byte that is not UTF-8.
std::u32string characters_of(std::string_view text);
std::string utf8_of(std::u32string_view characters);

/// Nothing if `encoded` is not standard base64.
std::optional<std::string> from_base64(std::string_view encoded);

std::string sha1_hex(std::string_view message);

}  // namespace hexwright::text
