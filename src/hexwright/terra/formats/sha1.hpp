#pragma once

#include <string>
#include <string_view>

namespace hexwright::terra {

/// The SHA-1 digest (FIPS 180-4) in lower-case hex. It names maps, and secures nothing.
std::string sha1_hex(std::string_view message);

}  // namespace hexwright::terra
