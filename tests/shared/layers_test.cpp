// Holds the sources to the layers that docs/architecture.md describes.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/files.hpp"

namespace hexwright {
namespace {

namespace fs = std::filesystem;

struct Include {
  fs::path file;       ///< Under src/hexwright.
  std::string part;    ///< Such as "terra".
  std::string header;  ///< Without its brackets or quotes.
};

std::vector<Include> library_includes() {
  const fs::path root = test::project_root() / "src/hexwright";
  std::vector<Include> includes;
  for (const auto& entry : fs::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    const fs::path file = entry.path().lexically_relative(root);
    for (const auto& line : test::lines_of(test::read_whole(entry.path()))) {
      if (!line.starts_with("#include ")) continue;
      includes.push_back(
          {file, *file.begin(), line.substr(10, line.find_first_of(">\"", 10) - 10)});
    }
  }
  EXPECT_GT(includes.size(), 100U);
  return includes;
}

TEST(Layers, EachPartUsesOnlyThoseBelowIt) {
  const std::set<std::string> shared{"text", "hex", "search", "draw", "core", "version.hpp"};
  std::map<std::string, std::set<std::string>> may_use{
      {"draw", {"hex"}}, {"terra", shared}, {"ti4", shared}, {"dorf", shared}, {"api", shared}};
  may_use["api"].insert({"terra", "ti4", "dorf"});

  for (const Include& include : library_includes()) {
    EXPECT_FALSE(include.header.starts_with("..")) << include.file;
    if (!include.header.starts_with("hexwright/")) continue;
    const std::string used = *std::next(fs::path(include.header).begin());
    EXPECT_TRUE(used == include.part || may_use[include.part].contains(used))
        << include.file << " uses " << include.header;
  }
}

TEST(Layers, TheLibraryTouchesNoFileClockOrThread) {
  const std::set<std::string> banned{"atomic",     "chrono",  "cstdio", "ctime",
                                     "filesystem", "fstream", "future", "iostream",
                                     "mutex",      "random",  "thread", "unistd.h"};
  for (const Include& include : library_includes()) {
    EXPECT_FALSE(banned.contains(include.header)) << include.file << " uses " << include.header;
  }
}

TEST(Layers, JsonAndFmtStayOutOfHeaders) {
  const std::set<std::string> may_read_json{"terra", "ti4", "dorf", "api"};
  for (const Include& include : library_includes()) {
    const bool is_json = include.header.starts_with("nlohmann/");
    EXPECT_TRUE(!is_json || may_read_json.contains(include.part)) << include.file;
    if (include.file.extension() != ".hpp" || include.part == "api") continue;
    EXPECT_FALSE(is_json || include.header.starts_with("fmt/")) << include.file;
  }
}

}  // namespace
}  // namespace hexwright
