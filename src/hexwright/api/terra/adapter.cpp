#include "hexwright/api/adapter.hpp"

namespace hexwright::api {

Adapter terra_adapter() { return {.game = "terra", .file_kind = "a Terra Mystica map"}; }

}  // namespace hexwright::api
