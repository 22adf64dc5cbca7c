// Holds the sources to the layers that docs/architecture.md describes.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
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
  std::map<std::string, std::set<std::string>> may_use{{"draw", {"core", "hex", "text"}},
                                                       {"search", {"core", "text"}},
                                                       {"text", {"core"}},
                                                       {"hex", {"core"}},
                                                       {"terra", shared},
                                                       {"ti4", shared},
                                                       {"dorf", shared},
                                                       {"api", shared}};
  may_use["api"].insert({"terra", "ti4", "dorf"});

  for (const Include& include : library_includes()) {
    EXPECT_FALSE(include.header.starts_with("..")) << include.file;
    if (!include.header.starts_with("hexwright/")) continue;
    const std::string used = *std::next(fs::path(include.header).begin());
    EXPECT_TRUE(used == include.part || may_use[include.part].contains(used))
        << include.file << " uses " << include.header;
  }
}

/// A room may use those before it on its line.
const std::map<std::string, std::vector<std::string>> rooms{
    {"terra", {"board", "measure", "paper", "rules", "formats", "bots", "design", "show"}},
    {"ti4", {"tiles", "board", "value", "generate", "draft", "formats", "show"}},
    {"dorf", {"rules", "odds", "advice", "analysis", "formats", "show"}}};

/// Of a path that begins GAME/ROOM/.
std::ptrdiff_t place_of_room(const fs::path& file) {
  const std::vector<std::string>& line = rooms.at(*file.begin());
  const auto room = std::ranges::find(line, std::next(file.begin())->string());
  EXPECT_NE(room, line.end()) << file << " is in no room";
  return room - line.begin();
}

TEST(Layers, EachRoomUsesOnlyThoseBeforeIt) {
  for (const Include& include : library_includes()) {
    if (!rooms.contains(include.part)) continue;
    const std::ptrdiff_t own = place_of_room(include.file);
    if (!include.header.starts_with("hexwright/" + include.part + "/")) continue;
    EXPECT_LE(place_of_room(fs::path(include.header).lexically_relative("hexwright")), own)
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

TEST(Layers, NoMessageNamesAnOptionOfTheCommand) {
  const std::regex option_in_a_string(R"("([^"]*[^-\w])?--[a-z]{2})");
  for (const char* line : {"\"add --all", "\"more (--all)", "\"--all", "\"'--at=1'"}) {
    EXPECT_TRUE(std::regex_search(line, option_in_a_string)) << line;
  }
  for (const auto& entry : fs::recursive_directory_iterator(test::project_root() / "src")) {
    if (!entry.is_regular_file()) continue;
    for (const auto& line : test::lines_of(test::read_whole(entry.path()))) {
      if (line.find("--") == std::string::npos) continue;
      EXPECT_FALSE(std::regex_search(line, option_in_a_string)) << entry.path() << ": " << line;
    }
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
