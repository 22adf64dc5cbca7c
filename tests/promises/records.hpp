// The named records that answers are made of.
#pragma once

#include <string_view>
#include <vector>

#include "hexwright/api/operation.hpp"

namespace hexwright::test {

/// The operations whose names start with `game`.
std::vector<api::Operation> operations_of(std::string_view game);

/// The records of api/common_members.hpp.
std::vector<api::Schema> common_records();

/// Each named record within these, once, and before its parts. Those in `known` are left out.
/// Throws if two records that differ have one name.
std::vector<api::Schema> records_in(const std::vector<api::Schema>& schemas,
                                    const std::vector<api::Schema>& known = {});

}  // namespace hexwright::test
