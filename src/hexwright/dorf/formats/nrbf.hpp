// A reader for the streams of .NET's BinaryFormatter, which Microsoft specifies as MS-NRBF.
//
// A stream is data here and nothing more. One pass checks it and notes where each object starts;
// values are decoded only on request. So memory stays in proportion to the stream, whatever
// lengths it claims.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexwright::dorf::nrbf {

class Damaged : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { cut_short, corrupt, not_supported };

  explicit Damaged(const std::string& cause, Kind damage = Kind::corrupt)
      : std::runtime_error(cause), kind(damage) {}

  Kind kind;
};

struct Value {
  enum class Kind : std::uint8_t { null, integer, reference, record, other };

  Kind kind = Kind::null;
  /// An integer or a truth value; a reference's id; the offset of a record; a count of nulls.
  std::int64_t number = 1;

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
};

struct Object {
  std::string_view class_name;
  std::vector<std::pair<std::string_view, Value>> members;

  /// Null if there is no such member.
  [[nodiscard]] Value find(std::string_view name) const;
};

/// Whether the bytes start as a stream does, as far as they go.
bool has_header(std::string_view bytes);

/// Does not own its bytes. Every method may throw Damaged.
class Stream {
 public:
  explicit Stream(std::string_view bytes);

  Object root() { return object({Value::Kind::reference, root_id_}, "the root"); }

  // `what` names the value, for an error's message.
  Object object(Value value, std::string_view what);
  /// The first `count` items of an array, none of them null.
  std::vector<Value> items(Value value, std::size_t count, std::string_view what);

 private:
  /// A primitive type's code, or `any_record` for a value that comes as a record of its own.
  using Type = std::uint8_t;
  static constexpr Type any_record = 0;

  struct Class {
    std::string_view name;
    std::vector<std::pair<std::string_view, Type>> members;
  };
  struct ArrayHeader {
    std::size_t length = 0;
    Type type = any_record;
  };

  std::string_view take(std::size_t count);
  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }
  std::int64_t integer(std::size_t size, bool is_signed = true);
  std::size_t length();
  std::string_view string();
  [[nodiscard]] Damaged fault(std::string_view cause) const;

  Value value(Type type, int depth);
  Value primitive(Type type);
  Value record(int depth);
  void note_object(std::int64_t id, std::size_t start);
  Type member_type(std::uint8_t category);
  const Class& class_header(std::uint8_t tag);
  ArrayHeader array_header(std::uint8_t tag);
  void skip_items(ArrayHeader array, int depth);
  std::uint8_t open(Value value, std::string_view what);

  std::string_view bytes_;
  std::size_t offset_ = 0;
  /// Shared references could make a small stream take for ever to read.
  std::uint64_t reads_left_;
  std::int64_t root_id_ = 0;
  bool indexed_ = false;
  std::map<std::int64_t, Class> classes_;
  std::vector<std::pair<std::int32_t, std::uint32_t>> offsets_;  ///< By id, once indexed.
};

}  // namespace hexwright::dorf::nrbf
