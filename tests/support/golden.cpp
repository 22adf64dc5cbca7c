#include "support/golden.hpp"

#include <cstdlib>

#include "hexwright/version.hpp"
#include "support/files.hpp"

namespace hexwright::test {

bool is_signing() { return std::getenv("HEXWRIGHT_SIGN") != nullptr; }

void expect_golden(const std::string& game, const std::string& name, std::string report) {
  if (const std::size_t at = report.find(version); at != std::string::npos) {
    report.replace(at, std::string_view(version).size(), "VERSION");
  }
  const auto path = project_root() / "tests" / game / "golden" / name;
  if (is_signing()) write_whole(path, report);
  EXPECT_EQ(report, read_whole(path)) << "if the change to " << name << " is meant, run ./dev sign";
}

}  // namespace hexwright::test
