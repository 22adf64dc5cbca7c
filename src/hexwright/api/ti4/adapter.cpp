#include "hexwright/api/adapter.hpp"

#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"

namespace hexwright::api {
namespace ti4_api {
namespace {

bool recognises_map(const text::Source& source) {
  constexpr std::size_t fewest_slots = 12;  // A few numbers could be anything.
  return ti4::is_template(source) || ti4::is_draft(source) ||
         ti4::read_map(source).galaxy.slots().size() >= fewest_slots;
}

}  // namespace
}  // namespace ti4_api

Adapter ti4_adapter() {
  return {.game = "ti4",
          .file_kind = "a Twilight Imperium 4 map",
          .recognises = ti4_api::recognises_map,
          .operations = ti4_api::map_operations() +
                        std::vector{ti4_api::slices_operation(), ti4_api::draft_operation()} +
                        ti4_api::listing_operations()};
}

}  // namespace hexwright::api
