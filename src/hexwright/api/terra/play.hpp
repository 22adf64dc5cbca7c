// The operations that play Terra Mystica.
#pragma once

#include "hexwright/api/adapter.hpp"

namespace hexwright::api::terra_api {

Operation replay_operation();
Operation play_operation();
Operation playtest_operation();

}  // namespace hexwright::api::terra_api
