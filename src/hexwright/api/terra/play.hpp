// The operations that play Terra Mystica.
#pragma once

#include "hexwright/api/adapter.hpp"

namespace hexwright::api::terra_api {

Operation replay_operation();
Operation play_operation();
Operation playtest_operation();

/// What is stored of a published map's play-test by four bots; null if nothing is.
Json published_playtest(std::string_view name);

}  // namespace hexwright::api::terra_api
