// The type of an answer, as data. `./dev sign` writes it out as TypeScript and as the docs' tables.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::api {

struct Schema {
  enum class Kind : std::uint8_t {
    flag,
    integer,
    number,
    text,
    choice,    ///< One of `choices`.
    list,      ///< Of `parts[0]`.
    keyed,     ///< An object with any keys, whose values are `parts[0]`.
    nullable,  ///< `parts[0]`, or null.
    tuple,     ///< A list with one of each of `parts`.
    one_of,    ///< Any one of `parts`.
    record,    ///< An object with `members`.
  };
  struct Member;

  Kind kind = Kind::record;
  std::vector<Schema> parts;
  std::vector<std::string_view> choices;

  std::string_view name;  ///< Of a record. One with no name is spelled out where it is used.
  std::string_view help;
  bool is_for_page = false;
  std::vector<Member> members;

  static Schema of(Kind kind, Schema part);
  void add(std::string_view key, Schema schema, std::string_view about, bool may_be_absent);

  bool operator==(const Schema& other) const;
};

struct Schema::Member {
  std::string key;  ///< Empty if the members of `schema` stand here as the record's own.
  Schema schema;
  std::string_view help;
  bool may_be_absent = false;

  bool operator==(const Member& other) const = default;
};

}  // namespace hexwright::api
