#include "hexwright/api/schema.hpp"

#include <utility>

namespace hexwright::api {

Schema Schema::of(Kind kind, Schema part) {
  Schema whole{kind};
  whole.parts.push_back(std::move(part));
  return whole;
}

void Schema::add(std::string_view key, Schema schema, std::string_view about, bool may_be_absent) {
  members.push_back({std::string(key), std::move(schema), about, may_be_absent});
}

bool Schema::operator==(const Schema& other) const = default;

}  // namespace hexwright::api
