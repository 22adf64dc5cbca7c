// The files that follow from the declarations of fields and answers. `./dev sign` writes them.
#include <gmock/gmock.h>

#include "promises/reference_tables.hpp"
#include "promises/requests.hpp"
#include "promises/typescript.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

void expect_up_to_date(const std::string& file, const std::string& content) {
  if (is_signing()) write_whole(project_root() / file, content);
  EXPECT_TRUE(read_whole(project_root() / file) == content) << file << " is stale; run ./dev sign";
}

TEST(Declarations, GiveThePagesTypes) {
  expect_up_to_date("web/src/engine/requests.ts", request_types());
  expect_up_to_date("web/src/engine/answers/common.ts", common_answer_types());
  for (const std::string game : {"terra", "ti4", "dorf"}) {
    expect_up_to_date("web/src/engine/answers/" + game + ".ts", answer_types(game));
  }
}

TEST(Declarations, GiveTheReferenceTables) {
  expect_up_to_date("docs/fields.md", fields_page());
  expect_up_to_date("docs/answers/common.md", common_answers_page());
  for (const std::string game : {"terra", "ti4", "dorf"}) {
    expect_up_to_date("docs/answers/" + game + ".md", answers_page(game));
  }
}

}  // namespace
}  // namespace hexwright::test
