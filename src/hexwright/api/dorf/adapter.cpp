#include "hexwright/api/adapter.hpp"

namespace hexwright::api {

Adapter dorf_adapter() { return {.game = "dorf", .file_kind = "a Dorfromantik board"}; }

}  // namespace hexwright::api
