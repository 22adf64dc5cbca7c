#include "hexwright/api/adapter.hpp"

namespace hexwright::api {

Adapter ti4_adapter() { return {.game = "ti4", .file_kind = "a Twilight Imperium 4 map"}; }

}  // namespace hexwright::api
