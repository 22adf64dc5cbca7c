// The answers to tests/requests are pinned in tests/signature. A commit that is meant to change one
// runs `./dev sign`, and its diff shows what changed.
#include <gmock/gmock.h>

#include <set>

#include "promises/requests.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

/// Short enough to read in a diff, and still of the same type. The digest covers what is cut.
Json abridged(const Json& value) {
  constexpr std::size_t longest_string = 100;
  constexpr std::size_t longest_list = 6;
  if (value.is_string()) {
    const auto& words = value.get_ref<const std::string&>();
    if (words.size() <= longest_string) return value;
    return std::to_string(words.size()) + " bytes " + digest_of(words);
  }
  Json shorter = value;
  if (shorter.is_array() && shorter.size() > longest_list) {
    shorter.erase(shorter.begin() + longest_list, shorter.end());
  }
  if (shorter.is_structured()) {
    for (Json& part : shorter) part = abridged(part);
  }
  return shorter;
}

std::string signature_line(const std::string& answer) {
  return api::to_line({{"digest", digest_of(answer)}, {"answer", abridged(Json::parse(answer))}});
}

/// The fields and formats of one game's operations that no request has used with success.
std::set<std::string> never_used(const std::string& game, const std::vector<Exchange>& exchanges) {
  std::set<std::string> unused;
  const Json about = ask({{"op", "about"}});
  for (const Json& operation : about["operations"]) {
    const std::string op = operation["op"];
    if (!op.starts_with(game + ".")) continue;
    unused.insert(op);
    for (const Json& field : operation["fields"]) {
      // The test of long work sends these two.
      if (field != "part" && field != "tallies") unused.insert(op + " " + field.dump());
    }
    for (const Json& format : operation["formats"]) unused.insert(op + " as " + format.dump());
  }
  for (const auto& [line, answer] : exchanges) {
    if (Json::parse(answer).contains("error")) continue;
    const Json request = Json::parse(line);
    const std::string op = request["op"];
    unused.erase(op);
    unused.erase(op + " as " + request.value("format", Json()).dump());
    for (const auto& field : request.items()) unused.erase(op + " " + Json(field.key()).dump());
  }
  return unused;
}

class Signature : public testing::TestWithParam<std::string> {};

TEST_P(Signature, IsUnchangedAndCoversEveryFieldAndFormat) {
  const auto file = project_root() / "tests/signature" / (GetParam() + ".jsonl");
  const std::vector<Exchange> exchanges = answer_all(requests_in(GetParam()));
  EXPECT_THAT(never_used(GetParam(), exchanges), testing::IsEmpty());

  if (is_signing()) {
    std::string lines;
    for (const Exchange& exchange : exchanges) lines += signature_line(exchange.answer) + '\n';
    write_whole(file, lines);
  }
  const std::vector<std::string> pinned = lines_of(read_whole(file));
  ASSERT_EQ(pinned.size(), exchanges.size()) << "run ./dev sign after adding a request";
  for (std::size_t i = 0; i < pinned.size(); ++i) {
    const Json changes =
        Json::diff(Json::parse(pinned[i]), Json::parse(signature_line(exchanges[i].answer)));
    EXPECT_TRUE(changes.empty()) << "line " << i + 1 << ": " << exchanges[i].request.substr(0, 200)
                                 << "\nchanges: " << changes.dump().substr(0, 1000)
                                 << "\nif that is meant, run ./dev sign";
  }
}

INSTANTIATE_TEST_SUITE_P(Requests, Signature, testing::ValuesIn(request_files),
                         [](const auto& file) { return file.param; });

}  // namespace
}  // namespace hexwright::test
