#include <gmock/gmock.h>

#include "hexwright/api/engine.hpp"
#include "hexwright/api/request.hpp"
#include "support/doors.hpp"

namespace hexwright::api {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string refusal_of(std::string_view request) {
  const Json error = Json::parse(Engine().answer(request)).at("error");
  EXPECT_EQ(error["kind"], "input");
  return error["message"];
}

TEST(Api, RefusesWhatIsNoRequest) {
  EXPECT_THAT(refusal_of(R"({"op": )"), HasSubstr("column 8: the request is not valid JSON"));
  EXPECT_THAT(refusal_of("[1]"), HasSubstr("names no operation"));
  EXPECT_THAT(refusal_of(R"({"op": "chess"})"), HasSubstr("'chess' is not an operation"));
  EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("nested too deeply"));
}

TEST(Api, RefusesAMistypedFieldOrFormat) {
  EXPECT_THAT(refusal_of(R"({"op": "terra.generate", "sead": "1"})"), HasSubstr("no field 'sead'"));
  EXPECT_THAT(refusal_of(R"({"op": "terra.generate", "format": "gif"})"),
              HasSubstr("'gif' is not a format"));
}

TEST(Api, SaysWhichGameAFileIsFor) {
  struct Reader {
    std::string op;
    std::string field;
    std::string kind;
    std::string file;
  };
  const auto made_by = [](const char* op, const char* format) {
    return test::ask({{"op", op}, {"format", format}, {"seed", "1"}})
        .at("output")
        .get<std::string>();
  };
  const std::vector<Reader> readers{
      {"terra.score", "map", "Terra Mystica", made_by("terra.generate", "bga")},
      {"ti4.score", "galaxy", "Twilight Imperium", made_by("ti4.generate", "tts")},
      {"dorf.score", "board", "Dorfromantik", "GGGGGG 0 0\nRRDGGR 1 0\nGGGFFG -1 0\n"}};
  for (const Reader& reader : readers) {
    for (const Reader& owner : readers) {
      if (&owner == &reader) continue;
      EXPECT_THAT(refusal_of(to_line({{"op", reader.op}, {reader.field, owner.file}})),
                  HasSubstr("this is a " + owner.kind));
    }
  }
}

TEST(Api, NamesFieldsWhereTheCommandNamesOptions) {
  EXPECT_THAT(refusal_of(R"({"op": "ti4.generate", "lock": 3})"),
              HasSubstr("give one with `from`"));
  EXPECT_THAT(test::run_hexwright({"ti4", "generate", "--lock", "3"}).err,
              HasSubstr("--lock: there is no map that this could apply to; give one with --from"));
}

TEST(Request, ReadsNumbersAndListsInEitherSpelling) {
  const Json fields{{"a", 3}, {"b", " 4"}, {"c", "0.5"}, {"d", {"x, y", 7}}, {"e", nullptr}};
  const Request request(fields);
  EXPECT_EQ(request[integer("a", {0, 9}, "")], 3);
  EXPECT_EQ(request[integer("b", {0, 9}, "").by_default(1)], 4);
  EXPECT_EQ(request[decimal("c", {0, 1}, "")], 0.5);
  EXPECT_THAT(request[list("d", "", "")], ElementsAre("x", "y", "7"));
  EXPECT_EQ(request[integer("e", {0, 9}, "")], std::nullopt);
  EXPECT_EQ(request[integer("e", {0, 9}, "").by_default(2)], 2);
  EXPECT_THAT(
      [&] { return request[integer("a", {5, 9}, "")]; },
      ThrowsMessage<text::InputError>("a: '3' is not accepted; use a whole number from 5 to 9"));
}

TEST(Request, SeedsHaveAllOf64Bits) {
  const Json largest{{"seed", "18446744073709551615"}};
  EXPECT_EQ(Request(largest).seed(), UINT64_MAX);
  const Json negative{{"seed", -1}};
  EXPECT_THROW(std::ignore = Request(negative).seed(), text::InputError);
}

TEST(Request, FilesComeInThreeForms) {
  const Json fields{{"a", "foo"},
                    {"b", {{"name", "b.txt"}, {"text", "foo"}}},
                    {"c", {{"name", "c\x1b"}, {"base64", "Zm9v"}}}};
  const Request request(fields);
  for (const char* field : {"a", "b", "c"}) EXPECT_EQ(request[file(field, "")].bytes, "foo");
  EXPECT_EQ(request[file("c", "")].name, "c\uFFFD");
  EXPECT_THROW(std::ignore = request[file("d", "")], text::InputError);
}

}  // namespace
}  // namespace hexwright::api
