// Parts that the answers of several games have.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/api/members.hpp"
#include "hexwright/api/tally.hpp"
#include "hexwright/draw/picture.hpp"
#include "hexwright/search/statistics.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::api {

/// `seed` and `version`, for a result in which chance had a part.
void seed_members(Members<std::uint64_t> m);

void mean_members(Members<search::Estimate> m);
void board_members(Members<draw::Picture> m);
void tally_members(Members<Tally> m);

/// What the dispatcher adds to every answer.
struct Remarks {
  std::optional<bool> stopped;
  std::vector<std::string> warnings;
};

void remarks_members(Members<Remarks> m);

/// Why a request has no answer.
struct Fault {
  enum class Kind : std::uint8_t { input, memory, internal };

  Kind kind = Kind::internal;
  std::string_view message;
  const text::InputError* input = nullptr;
};

void fault_members(Members<Fault> m);

}  // namespace hexwright::api
