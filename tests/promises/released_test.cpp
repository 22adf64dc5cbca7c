// A program written against a release keeps working. tests/released/VERSION.json holds what that
// release offered, and requests that it answered. Those files are never edited.
#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "hexwright/version.hpp"
#include "promises/requests.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

const std::map<std::string, std::string> released_digests{{"1.0.0", "e48a1196f4a02898"},
                                                          {"1.1.0", "e9085184651aae51"}};

/// Such as "terra.score takes map", "terra.score gives .width as number" and "terra score --style".
using Offers = std::set<std::string>;

void add_keys(const std::string& path, const Json& value, Offers& offers) {
  if (!value.is_null()) offers.insert(path + " as " + value.type_name());
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    add_keys(value.is_array() ? path + "[]" : path + "." + item.key(), item.value(), offers);
  }
}

void add_operations(Offers& offers) {
  const Json about = ask({{"op", "about"}});
  for (const Json& operation : about["operations"]) {
    const std::string op = operation["op"];
    for (const Json& field : operation["fields"]) {
      offers.insert(op + " takes " + field.get<std::string>());
    }
    for (const Json& format : operation["formats"]) {
      offers.insert(op + " writes " + format.get<std::string>());
    }
  }
}

/// From the man page, whose sections are the commands. Arguments are known by their places.
void add_commands(Offers& offers) {
  std::string command;
  int arguments = 0;
  for (std::string line : lines_of(run_hexwright({"man"}).out)) {
    std::erase(line, '\\');
    if (line.starts_with(".SS &")) {
      command = "hexwright " + line.substr(5);
      arguments = 0;
      offers.insert(command);
    } else if (line.starts_with(".B &")) {
      const std::string name = line.substr(4, line.find(' ', 4) - 4);
      const std::string place = name.starts_with('-') ? "" : std::to_string(++arguments) + ": ";
      offers.insert((command + " ").append(place).append(name));
    }
  }
}

/// `answered` gets the requests that had no error.
Offers offers_today(const std::vector<std::string>& requests, std::vector<std::string>& answered) {
  Offers offers;
  add_operations(offers);
  add_commands(offers);
  for (const auto& [request, line] : answer_all(requests)) {
    const Json answer = Json::parse(line);
    if (answer.contains("error")) {
      add_keys("a refusal gives ", answer, offers);
      continue;
    }
    answered.push_back(request);
    add_keys(Json::parse(request)["op"].get<std::string>() + " gives ", answer, offers);
  }
  return offers;
}

std::filesystem::path file_of(std::string_view release) {
  return project_root() / "tests/released" / (std::string(release) + ".json");
}

/// Run once for each release, by `./dev sign`.
void freeze_this_version() {
  std::vector<std::string> requests;
  for (const std::string& file : request_files) {
    for (const std::string& request : requests_in(file)) requests.push_back(request);
  }
  std::vector<std::string> answered;
  const Offers offers = offers_today(requests, answered);
  std::erase_if(requests, [&](const auto& each) { return std::ranges::count(answered, each) > 0; });
  const Json frozen{{"offers", offers}, {"answered", answered}, {"refused", requests}};
  write_whole(file_of(version), frozen.dump(1) + '\n');
}

TEST(Released, EveryVersionIsFrozenAndUnedited) {
  if (is_signing() && !std::filesystem::exists(file_of(version))) freeze_this_version();
  EXPECT_TRUE(released_digests.contains(std::string(version)));
  for (const auto& [release, digest] : released_digests) {
    EXPECT_EQ(digest_of(read_whole(file_of(release))), digest) << release;
  }
}

TEST(Released, TodayOffersAllThatEachDid) {
  for (const auto& [release, digest] : released_digests) {
    const Json frozen = Json::parse(read_whole(file_of(release)));
    std::vector<std::string> requests = frozen["answered"];
    for (const Json& request : frozen["refused"]) requests.push_back(request);

    std::vector<std::string> answered;
    const Offers today = offers_today(requests, answered);
    EXPECT_THAT(answered, testing::IsSupersetOf(frozen["answered"].get<Offers>())) << release;
    std::vector<std::string> lost;
    std::ranges::set_difference(frozen["offers"].get<Offers>(), today, std::back_inserter(lost));
    EXPECT_THAT(lost, testing::IsEmpty()) << release;
  }
}

}  // namespace
}  // namespace hexwright::test
