#include "hexwright/dorf/formats/nrbf.hpp"

#include <algorithm>
#include <array>

#include "hexwright/dorf/rules/wording.hpp"

namespace hexwright::dorf::nrbf {
namespace {

/// The kinds of record.
enum Tag : std::uint8_t {
  class_with_id = 1,
  system_class = 4,
  library_class = 5,
  string_record = 6,
  binary_array = 7,
  typed_primitive = 8,
  reference = 9,
  one_null = 10,
  message_end = 11,
  library = 12,
  few_nulls = 13,
  many_nulls = 14,
  primitive_array = 15,
  object_array = 16,
  string_array = 17,
};

struct PrimitiveForm {
  std::uint8_t size = 0;  ///< 0 where it varies, or there is no such type.
  bool is_integer = false;
  bool is_signed = false;
};

constexpr std::uint8_t char_type = 3;
constexpr std::uint8_t decimal_type = 5;
constexpr std::array<PrimitiveForm, 17> primitive_forms{{
    {},
    {1, true},        // Boolean
    {1, true},        // Byte
    {},               // Char
    {},               // (unused)
    {},               // Decimal
    {8},              // Double
    {2, true, true},  // Int16
    {4, true, true},  // Int32
    {8, true, true},  // Int64
    {1, true, true},  // SByte
    {4},              // Single
    {8},              // TimeSpan
    {8},              // DateTime
    {2, true},        // UInt16
    {4, true},        // UInt32
    {8},              // UInt64
}};

// Each is many times what a save needs.
constexpr int deepest_nesting = 32;
constexpr std::size_t most_classes = 1024;
constexpr std::size_t most_members = 512;
constexpr std::size_t most_dimensions = 32;

/// For what the format allows, but no save has been seen to need.
Damaged not_supported(const std::string& cause) {
  return Damaged(cause, Damaged::Kind::not_supported);
}

bool is_class(std::uint8_t tag) {
  return tag == class_with_id || tag == system_class || tag == library_class;
}

bool is_array(std::uint8_t tag) {
  return tag == binary_array || (tag >= primitive_array && tag <= string_array);
}

}  // namespace

Value Object::find(std::string_view name) const {
  for (const auto& [member, value] : members) {
    if (member == name) return value;
  }
  return {};
}

bool has_header(std::string_view bytes) {
  constexpr std::string_view header{"\0\1\0\0\0\xFF\xFF\xFF\xFF", 9};
  return !bytes.empty() && header.starts_with(bytes.substr(0, header.size()));
}

Stream::Stream(std::string_view bytes)
    : bytes_(bytes), reads_left_(std::uint64_t{4} * bytes.size() + 1024) {
  if (byte() != 0) throw fault("it has no header");
  root_id_ = integer(4);
  take(12);  // The header's id and the format's version.
  while (offset_ == bytes_.size() || bytes_[offset_] != message_end) {
    if (record(0).kind != Value::Kind::record) throw fault("a value belongs to no object");
  }
  std::sort(offsets_.begin(), offsets_.end());
  indexed_ = true;
}

Object Stream::object(Value value, std::string_view what) {
  const std::uint8_t tag = open(value, what);
  if (!is_class(tag)) throw fault(std::string(what) + " is not an object");
  const Class& layout = class_header(tag);
  Object object{layout.name, {}};
  object.members.reserve(layout.members.size());
  for (const auto& [name, type] : layout.members) {
    object.members.emplace_back(name, this->value(type, 1));
  }
  return object;
}

std::vector<Value> Stream::items(Value value, std::size_t count, std::string_view what) {
  const std::uint8_t tag = open(value, what);
  if (!is_array(tag)) throw fault(std::string(what) + " is not an array");
  const ArrayHeader array = array_header(tag);
  std::vector<Value> items;
  while (items.size() < count) {
    items.push_back(items.size() < array.length ? this->value(array.type, 1) : Value{});
    if (items.back().is_null()) throw fault(std::string(what) + " lacks an item");
  }
  return items;
}

std::string_view Stream::take(std::size_t count) {
  if (count > bytes_.size() - offset_) {
    throw Damaged("it ends after " + with_commas(static_cast<std::int64_t>(bytes_.size())) +
                      " bytes, in the middle of its data",
                  Damaged::Kind::cut_short);
  }
  if (reads_left_-- == 0) throw fault("its objects refer to each other too often");
  offset_ += count;
  return bytes_.substr(offset_ - count, count);
}

std::int64_t Stream::integer(std::size_t size, bool is_signed) {
  const std::string_view digits = take(size);
  const bool is_negative = is_signed && (digits.back() & 0x80) != 0;
  std::uint64_t number = is_negative ? ~std::uint64_t{0} : 0;
  for (std::size_t i = size; i-- > 0;) number = number << 8 | static_cast<std::uint8_t>(digits[i]);
  return static_cast<std::int64_t>(number);
}

std::size_t Stream::length() {
  const std::int64_t number = integer(4);
  if (number < 0) throw fault("a length is negative");
  return static_cast<std::size_t>(number);
}

std::string_view Stream::string() {
  std::size_t size = 0;
  for (int shift = 0; shift <= 21; shift += 7) {
    const std::uint8_t part = byte();
    size |= static_cast<std::size_t>(part & 0x7F) << shift;
    if (part < 0x80) return take(size);
  }
  throw fault("a string is too long");
}

Damaged Stream::fault(std::string_view cause) const {
  return Damaged(std::string(cause) + ", at byte " +
                 with_commas(static_cast<std::int64_t>(offset_)));
}

Value Stream::value(Type type, int depth) {
  return type == any_record ? record(depth) : primitive(type);
}

Value Stream::primitive(Type type) {
  const PrimitiveForm form =
      type < primitive_forms.size() ? primitive_forms[type] : PrimitiveForm{};
  if (form.is_integer) return {Value::Kind::integer, integer(form.size, form.is_signed)};
  if (form.size > 0) {
    take(form.size);
  } else if (type == decimal_type) {
    string();
  } else if (type == char_type) {
    take(std::max(std::countl_one(byte()) - 1, 0));  // The rest of a UTF-8 character.
  } else {
    throw fault("a value has an unknown type");
  }
  return {Value::Kind::other};
}

Value Stream::record(int depth) {
  if (depth > deepest_nesting) throw not_supported("objects are nested too deeply");
  std::uint8_t tag = byte();
  for (; tag == library; tag = byte()) {
    take(4);
    string();
  }
  if (tag == one_null) return {};
  if (tag == few_nulls) return {Value::Kind::null, byte()};
  if (tag == many_nulls) return {Value::Kind::null, static_cast<std::int64_t>(length())};
  if (tag == reference) return {Value::Kind::reference, integer(4)};
  if (tag == typed_primitive) return primitive(byte());
  // The format also has classes that do not give their members' types, and remote calls.
  if (tag == 2 || tag == 3 || tag == 21 || tag == 22) {
    throw not_supported("it has a record of type " + std::to_string(tag));
  }
  if (!is_class(tag) && !is_array(tag) && tag != string_record) {
    throw fault("a record has the unknown type " + std::to_string(tag));
  }

  const std::size_t start = offset_ - 1;
  note_object(integer(4), start);
  offset_ = start + 1;
  if (is_class(tag)) {
    for (const auto& member : class_header(tag).members) value(member.second, depth + 1);
  } else if (is_array(tag)) {
    skip_items(array_header(tag), depth + 1);
  } else {
    take(4);
    string();
  }
  return {Value::Kind::record, static_cast<std::int64_t>(start)};
}

void Stream::note_object(std::int64_t id, std::size_t start) {
  // Nothing refers to an object with a negative id.
  if (!indexed_ && id > 0) {
    offsets_.emplace_back(static_cast<std::int32_t>(id), static_cast<std::uint32_t>(start));
  }
}

Stream::Type Stream::member_type(std::uint8_t category) {
  enum Category : std::uint8_t { of_primitive = 0, of_system = 3, of_class = 4, of_primitives = 7 };
  if (category > of_primitives) throw fault("a member has an unknown type");
  if (category == of_primitive) {
    const Type type = byte();
    if (type == any_record) throw fault("a value has an unknown type");
    return type;
  }
  if (category == of_system || category == of_class) string();
  if (category == of_class) take(4);
  if (category == of_primitives) take(1);
  return any_record;
}

const Stream::Class& Stream::class_header(std::uint8_t tag) {
  const std::int64_t id = integer(4);
  if (tag == class_with_id) {
    const auto found = classes_.find(integer(4));
    if (found == classes_.end()) throw fault("an object has an unknown class");
    return found->second;
  }
  Class layout{string(), {}};
  const std::size_t count = length();
  if (count > most_members) throw not_supported("a class has too many members");
  for (std::size_t i = 0; i < count; ++i) layout.members.emplace_back(string(), any_record);
  const std::string_view categories = take(count);
  for (std::size_t i = 0; i < count; ++i) {
    layout.members[i].second = member_type(static_cast<std::uint8_t>(categories[i]));
  }
  if (tag == library_class) take(4);
  if (classes_.size() > most_classes) throw not_supported("there are too many classes");
  return classes_.emplace(id, std::move(layout)).first->second;
}

Stream::ArrayHeader Stream::array_header(std::uint8_t tag) {
  take(4);
  if (tag != binary_array) {
    const std::size_t count = length();
    return {count, tag == primitive_array ? member_type(0) : any_record};
  }
  const bool has_lower_bounds = byte() >= 3;
  const std::size_t dimensions = length();
  if (dimensions > most_dimensions) throw fault("an array has too many dimensions");
  std::uint64_t count = 1;
  for (std::size_t i = 0; i < dimensions; ++i) {
    count *= length();
    if (count >> 31 != 0) throw fault("an array is too long");
  }
  if (has_lower_bounds) take(4 * dimensions);
  return {static_cast<std::size_t>(count), member_type(byte())};
}

void Stream::skip_items(ArrayHeader array, int depth) {
  if (array.type < primitive_forms.size() && primitive_forms[array.type].size > 0) {
    for (int i = 0; i < primitive_forms[array.type].size; ++i) take(array.length);
    return;
  }
  for (std::size_t left = array.length; left > 0;) {
    const Value item = value(array.type, depth);
    const std::size_t count = item.is_null() ? static_cast<std::size_t>(item.number) : 1;
    if (count > left) throw fault("an array has too many items");
    left -= count;
  }
}

/// Goes to the value's record, and takes its tag.
std::uint8_t Stream::open(Value value, std::string_view what) {
  if (value.kind == Value::Kind::reference) {
    const std::pair key{static_cast<std::int32_t>(value.number), std::uint32_t{0}};
    const auto found = std::lower_bound(offsets_.begin(), offsets_.end(), key);
    if (found != offsets_.end() && found->first == key.first) {
      value = {Value::Kind::record, found->second};
    }
  }
  if (value.kind != Value::Kind::record) throw fault(std::string(what) + " is missing");
  offset_ = static_cast<std::size_t>(value.number);
  return byte();
}

}  // namespace hexwright::dorf::nrbf
