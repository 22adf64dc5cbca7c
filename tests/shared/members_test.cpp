// One list of members gives both an answer's JSON and its schema.
#include <gmock/gmock.h>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/operation.hpp"
#include "hexwright/core/enum_array.hpp"

namespace hexwright::api {
namespace {

enum class Suit : std::uint8_t { cups, coins };
constexpr EnumArray<Suit, std::string_view, 2> suit_names{{"cups", "coins"}};

struct Card {
  Suit suit = Suit::cups;
  double worth = 0;
};

struct Joker {
  char letter = 'J';
};

struct Hand {
  std::vector<std::optional<Card>> cards;
  std::optional<Card> shown;
  std::variant<Card, Joker> drawn;
  std::optional<std::uint64_t> seed;
};

void card_members(Members<Card> m) {
  m.named("Card", "A card");
  m("suit", &Card::suit, suit_names, "Its suit");
  m("worth", &Card::worth, "Its worth");
}

void joker_members(Members<Joker> m) { m("letter", &Joker::letter, "Its letter"); }

std::pair<Exact, bool> worth_pair(const Card& card) { return {{card.worth}, card.worth > 0}; }

void hand_members(Members<Hand> m) {
  const auto by_suit = [](const Hand&) {
    return keyed(enumerators<Suit, 2>(), suit_names, [](Suit suit) { return Card{suit}; });
  };
  m.named("Hand", "A hand");
  m("cards", &Hand::cards, card_members, "With null for a gap");
  m.optional("shown", &Hand::shown, worth_pair, "If one is shown");
  m("blanks", by_suit, card_members, "One of each suit");
  m.one_of(&Hand::drawn, "The last card drawn", card_members, joker_members);
  m.all_of(&Hand::seed, seed_members, "If it was dealt");
}

TEST(Members, GiveTheJson) {
  const std::string blanks =
      R"("blanks":{"cups":{"suit":"cups","worth":0},"coins":{"suit":"coins","worth":0}})";
  const Card third{Suit::coins, 0.333333};
  EXPECT_EQ(to_line(json_of(Hand{{third, {}}, {}, Joker()}, hand_members)),
            R"({"cards":[{"suit":"coins","worth":0.3333},null],)" + blanks + R"(,"letter":"J"})");
  EXPECT_THAT(to_line(json_of(Hand{{}, third, Card(), 7}, hand_members)),
              testing::StartsWith(R"({"cards":[],"shown":[0.333333,true],)" + blanks +
                                  R"(,"suit":"cups","worth":0,"seed":"7","version":)"));
}

TEST(Members, GiveTheSchema) {
  using Kind = Schema::Kind;
  const Schema card = schema_of<Card>(card_members);
  EXPECT_THAT(card.members[0].schema.choices, testing::ElementsAre("cups", "coins"));
  EXPECT_EQ(card.members[1].schema.kind, Kind::number);

  const auto members = schema_of<Hand>(hand_members).members;
  EXPECT_THAT(transformed(members, &Schema::Member::key),
              testing::ElementsAre("cards", "shown", "blanks", "", ""));
  EXPECT_THAT(transformed(members, &Schema::Member::may_be_absent),
              testing::ElementsAre(false, true, false, false, true));
  EXPECT_EQ(members[0].schema, Schema::of(Kind::list, Schema::of(Kind::nullable, card)));
  EXPECT_EQ(members[1].schema, (Schema{Kind::tuple, {{Kind::number}, {Kind::flag}}}));
  EXPECT_EQ(members[2].schema, Schema::of(Kind::keyed, card));
  EXPECT_EQ(members[3].schema.parts[0], card);
}

TEST(Members, AMemberOfNothingIsNull) {
  const std::optional<Card> none;
  EXPECT_EQ(json_of(none, &Card::worth), Json());
  EXPECT_EQ(json_of(std::optional(Card{Suit::cups, 2}), &Card::worth), 2);
  EXPECT_EQ(schema_of<const Card*>(&Card::worth),
            Schema::of(Schema::Kind::nullable, {Schema::Kind::number}));
}

TEST(Members, AnOperationWritesOnlyTheFormatAskedFor) {
  const Operation draw =
      operation({"cards.draw"}, [](const Request&) { return Card(); }, card_members,
                {{"text", [](auto&, auto&) { return "a cup"; }},
                 {"svg", [](auto&, auto&) -> std::string { throw std::logic_error("unasked"); }}});
  EXPECT_THAT(draw.formats, testing::ElementsAre("text", "svg"));
  EXPECT_EQ(draw.schema().name, "Card");
  const Json request{{"format", "text"}};
  EXPECT_EQ(to_line(draw.run(Request(request))), R"({"suit":"cups","worth":0,"output":"a cup"})");
}

}  // namespace
}  // namespace hexwright::api
