// An answer is a plain struct with one list of members. Its JSON, its TypeScript and its table in
// the docs all follow from that list.
//
//   void hole_members(Members<dorf::Hole> m) {
//     m.named("Hole", "An open position that few tiles fit");
//     m("pos", &dorf::Hole::at, position_pair, "Where it is");
//     m("wait", [](auto& hole) { return hole.expected_wait(); }, "The tiles until one fits");
//   }
//
// A member has a key, whatever `std::invoke` needs to get its value, perhaps a form, and a line of
// help. The value's C++ type decides its JSON:
//
//   bool, integers, strings, char   as they are
//   double                          to four decimals; `Exact` keeps them all
//   std::optional, a pointer        the value, or null
//   anything with begin() and end() a list
//   std::pair, std::tuple           a list of fixed length
//   Keyed                           an object
//
// Any other type needs a form, which reaches it through all of those: another list of members, the
// names of an enum in its order, or a function that turns it into one of the types above.
#pragma once

#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/api/schema.hpp"

namespace hexwright::api {

template <class Subject>
class Members;

template <class Subject>
using MemberList = void (*)(Members<Subject>);

struct Exact {
  double value = 0;
};

/// An object whose keys are data, in the order given.
template <class Value>
struct Keyed {
  using Mapped = Value;
  std::vector<std::pair<std::string, Value>> entries;
};

/// `value_of(key)` under `names[key]`, for each of `keys`.
template <class Keys, class Names, class ValueOf>
auto keyed(const Keys& keys, const Names& names, const ValueOf& value_of) {
  Keyed<std::decay_t<decltype(value_of(*std::begin(keys)))>> object;
  for (const auto& key : keys) object.entries.emplace_back(names[key], value_of(key));
  return object;
}

namespace detail {

struct NoForm {};

template <class Value>
using Item = std::iter_value_t<decltype(std::begin(std::declval<const Value&>()))>;
template <class Value>
using Held = std::decay_t<decltype(*std::declval<const Value&>())>;

template <class Form, class Value>
inline constexpr bool lists = false;
template <class Subject, class Value>
inline constexpr bool lists<MemberList<Subject>, Value> =
    std::is_convertible_v<const Value*, const Subject*>;

template <class Form, class Value>
concept Names = std::is_enum_v<Value> && requires(const Form& form) { std::begin(form); };
template <class Value>
concept Text = std::is_convertible_v<Value, std::string_view> || std::is_same_v<Value, char>;
template <class Value>
concept Nullable = requires(const Value& value) { *value; };
/// A pointer to a member could be invoked on an empty pointer too.
template <class Form, class Value>
concept Converts =
    std::is_invocable_v<Form, const Value&> && !(std::is_member_pointer_v<Form> && Nullable<Value>);
template <class Value>
concept Object = requires { typename Value::Mapped; };
template <class Value>
concept List = requires(const Value& value) { std::begin(value); };
template <class Value>
concept Tuple = requires { std::tuple_size<Value>::value; };

template <class Subject>
void list_into(Json& object, const std::type_identity_t<Subject>& subject,
               MemberList<Subject> members) {
  members(Members<Subject>(subject, object));
}

}  // namespace detail

template <class Value, class Form = detail::NoForm>
Json json_of(const Value& value, Form form = {}) {
  if constexpr (detail::lists<Form, Value>) {
    Json object = Json::object();
    detail::list_into(object, value, form);
    return object;
  } else if constexpr (detail::Names<Form, Value>) {
    return std::begin(form)[static_cast<std::size_t>(value)];
  } else if constexpr (detail::Converts<Form, Value>) {
    return json_of(std::invoke(form, value));
  } else if constexpr (std::is_same_v<Value, char>) {
    return std::string(1, value);
  } else if constexpr (detail::Text<Value>) {
    return std::string(value);
  } else if constexpr (detail::Nullable<Value>) {
    return value ? json_of(*value, form) : Json();
  } else if constexpr (detail::Object<Value>) {
    Json object = Json::object();
    for (const auto& [key, each] : value.entries) object[key] = json_of(each, form);
    return object;
  } else if constexpr (detail::List<Value>) {
    Json list = Json::array();
    for (const detail::Item<Value>& item : value) list.push_back(json_of(item, form));
    return list;
  } else if constexpr (detail::Tuple<Value>) {
    return std::apply([&](const auto&... parts) { return Json::array({json_of(parts, form)...}); },
                      value);
  } else if constexpr (std::is_same_v<Value, Exact>) {
    return value.value;
  } else if constexpr (std::is_floating_point_v<Value>) {
    return figure(value);
  } else {
    static_assert(std::is_integral_v<Value>, "this type needs a form: see members.hpp");
    return value;
  }
}

/// The type of whatever `json_of` gives for a `Value`.
template <class Value, class Form = detail::NoForm>
Schema schema_of(Form form = {}) {
  using Kind = Schema::Kind;
  if constexpr (detail::lists<Form, Value>) {
    Schema record;
    form(record);
    return record;
  } else if constexpr (detail::Names<Form, Value>) {
    return {.kind = Kind::choice, .choices = {std::begin(form), std::end(form)}};
  } else if constexpr (detail::Converts<Form, Value>) {
    return schema_of<std::decay_t<std::invoke_result_t<Form, const Value&>>>();
  } else if constexpr (detail::Text<Value>) {
    return {Kind::text};
  } else if constexpr (detail::Nullable<Value>) {
    return Schema::of(Kind::nullable, schema_of<detail::Held<Value>>(form));
  } else if constexpr (detail::Object<Value>) {
    return Schema::of(Kind::keyed, schema_of<typename Value::Mapped>(form));
  } else if constexpr (detail::List<Value>) {
    return Schema::of(Kind::list, schema_of<detail::Item<Value>>(form));
  } else if constexpr (detail::Tuple<Value>) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) -> Schema {
      return {Kind::tuple, {schema_of<std::decay_t<std::tuple_element_t<Index, Value>>>(form)...}};
    }(std::make_index_sequence<std::tuple_size_v<Value>>());
  } else if constexpr (std::is_integral_v<Value>) {
    return {std::is_same_v<Value, bool> ? Kind::flag : Kind::integer};
  } else {
    return {Kind::number};
  }
}

/// What a list of members is handed. It either writes one subject as JSON, or records the schema,
/// for which it gets no value. So a list never branches on its subject.
template <class Subject>
class Members {
 public:
  Members(const Subject& subject, Json& object) : subject_(&subject), object_(&object) {}
  Members(Schema& schema) : schema_(&schema) {}

  /// The name of the TypeScript type and of the table, and a line on what it is.
  void named(std::string_view name, std::string_view help) const {
    if (schema_ == nullptr) return;
    schema_->name = name;
    schema_->help = help;
  }

  /// The same for a record that only the page reads. It is free to change, and has no table.
  void named_for_page(std::string_view name, std::string_view help) const {
    named(name, help);
    if (schema_ != nullptr) schema_->is_for_page = true;
  }

  template <class Get, class Form>
  void operator()(std::string_view key, Get get, Form form, std::string_view help) const {
    if (schema_ != nullptr) return describe<Got<Get>>(key, form, help, false);
    write(key, std::invoke(get, *subject_), form);
  }

  template <class Get>
  void operator()(std::string_view key, Get get, std::string_view help) const {
    (*this)(key, get, detail::NoForm(), help);
  }

  /// A member that is left out, and not null, where its optional or pointer is empty.
  template <class Get, class Form>
  void optional(std::string_view key, Get get, Form form, std::string_view help) const {
    if (schema_ != nullptr) return describe<detail::Held<Got<Get>>>(key, form, help, true);
    if (const auto& value = std::invoke(get, *subject_)) write(key, *value, form);
  }

  template <class Get>
  void optional(std::string_view key, Get get, std::string_view help) const {
    optional(key, get, detail::NoForm(), help);
  }

  /// All members of a part, as the subject's own. An empty optional or pointer gives none, and
  /// `when` says in which answers they stand.
  template <class Get, class Part>
  void all_of(Get get, MemberList<Part> members, std::string_view when = {}) const {
    constexpr bool may_be_absent = detail::Nullable<Got<Get>>;
    if (schema_ != nullptr) return schema_->add({}, schema_of<Part>(members), when, may_be_absent);
    const auto& part = std::invoke(get, *subject_);
    if constexpr (may_be_absent) {
      if (part) detail::list_into(*object_, *part, members);
    } else {
      detail::list_into(*object_, part, members);
    }
  }

  /// Another list of the subject, or of its base.
  template <class Base>
  void all_of(MemberList<Base> members) const {
    all_of(std::identity(), members);
  }

  /// All members of whichever alternative a std::variant holds. `when` says what decides that.
  template <class Get, class... Parts>
  void one_of(Get get, std::string_view when, MemberList<Parts>... members) const {
    if (schema_ != nullptr) {
      return schema_->add({}, {Schema::Kind::one_of, {schema_of<Parts>(members)...}}, when, false);
    }
    const std::variant<Parts...>& held = std::invoke(get, *subject_);
    (all_of([&](const Subject&) { return std::get_if<Parts>(&held); }, members), ...);
  }

 private:
  template <class Get>
  using Got = std::decay_t<std::invoke_result_t<Get, const Subject&>>;

  // These two are compiled once for each type, and not into every line of a list.
  template <class Value, class Form>
  [[gnu::noinline]] void write(std::string_view key, const Value& value, Form form) const {
    (*object_)[std::string(key)] = json_of(value, form);
  }

  template <class Value, class Form>
  [[gnu::noinline]] void describe(std::string_view key, Form form, std::string_view help,
                                  bool may_be_absent) const {
    schema_->add(key, schema_of<Value>(form), help, may_be_absent);
  }

  const Subject* subject_ = nullptr;
  Json* object_ = nullptr;
  Schema* schema_ = nullptr;
};

}  // namespace hexwright::api
