#include "promises/records.hpp"

#include <algorithm>
#include <stdexcept>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "support/doors.hpp"

namespace hexwright::test {
namespace {

void gather(const api::Schema& schema, std::vector<api::Schema>& records) {
  if (!schema.name.empty()) {
    const auto namesake = std::ranges::find(records, schema.name, &api::Schema::name);
    if (namesake != records.end() && *namesake == schema) return;
    if (namesake != records.end()) {
      throw std::logic_error("two lists of members are named " + std::string(schema.name));
    }
    records.push_back(schema);
  }
  for (const api::Schema& part : schema.parts) gather(part, records);
  for (const api::Schema::Member& member : schema.members) gather(member.schema, records);
}

}  // namespace

std::vector<api::Operation> operations_of(std::string_view game) {
  const api::Dispatcher engine;
  std::vector<api::Operation> operations;
  const Json about = ask({{"op", "about"}});
  for (const Json& listed : about["operations"]) {
    const std::string name = listed["op"];
    if (name.starts_with(game)) operations.push_back(engine.operation(name));
  }
  return operations;
}

std::vector<api::Schema> common_records() {
  using api::schema_of;
  return records_in(
      {schema_of<api::Remarks>(api::remarks_members), schema_of<api::Fault>(api::fault_members),
       schema_of<api::Tally>(api::tally_members), schema_of<search::Estimate>(api::mean_members),
       schema_of<draw::Picture>(api::board_members)});
}

std::vector<api::Schema> records_in(const std::vector<api::Schema>& schemas,
                                    const std::vector<api::Schema>& known) {
  std::vector<api::Schema> records = known;
  for (const api::Schema& schema : schemas) gather(schema, records);
  return {records.begin() + std::ssize(known), records.end()};
}

}  // namespace hexwright::test
