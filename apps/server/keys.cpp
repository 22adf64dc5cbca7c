#include "server/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"
#include "platform/platform.hpp"

namespace hexwright::server {

std::string new_secret() {
  return fmt::format("{:02x}", fmt::join(platform::random_bytes(16), ""));
}

// A key cannot be guessed, so it needs no salt and no slow hash. A thief of the database would need
// a preimage, and SHA-1's weakness is collisions.
std::string hash_of(std::string_view key) { return text::sha1_hex(key); }

std::string hash_of_key_in(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  if (!text::to_lower(request.authorization).starts_with(scheme)) {
    throw Refusal(Status::no_key, "this needs a key", "send it as 'Authorization: Bearer KEY'");
  }
  return hash_of(text::trim(std::string_view(request.authorization).substr(scheme.size())));
}

}  // namespace hexwright::server
