// Whoever holds a key has its powers. The server keeps only the hash.
#pragma once

#include <string>
#include <string_view>

#include "server/http.hpp"

namespace hexwright::server {

/// 128 random bits, for a key or an id.
std::string new_secret();
std::string hash_of(std::string_view key);

/// The hash of the key that the request bears. Throws a Refusal if it bears none.
std::string hash_of_key_in(const Request& request);

}  // namespace hexwright::server
