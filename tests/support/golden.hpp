// Files that `./dev sign` writes, and that the tests then hold the product to.
#pragma once

#include <string>

namespace hexwright::test {

/// Whether `./dev sign` is running the tests, which then write what they would compare.
bool is_signing();

/// Compares a report, as people read it, with tests/GAME/golden/NAME.
void expect_golden(const std::string& game, const std::string& name, std::string report);

}  // namespace hexwright::test
