#pragma once

#include "core/Error.h"
#include "core/Value.h"

#include <filesystem>
#include <functional>

struct sqlite3;

namespace lapidary {

/// Another process, or another part of this one, has the file open.
class FileInUse : public Error {
public:
    using Error::Error;
};

/// The bytes of a file were read, and are wrong. A failure to read them is a plain Error, since it may pass.
class DamagedFile : public Error {
public:
    using Error::Error;
};

/// An SQLite file of ours. Its failures throw Error, with the file's name. One thread uses it at a time.
class Database {
public:
    static constexpr std::size_t maxValueMiB = 256;

    /// Identifies one of our kinds of database file.
    struct Kind {
        /// Such as `world`.
        const char* name;
        int applicationId;
        int version;
        const char* schema;
    };
    enum class Access : std::uint8_t {
        /// Shares it with others, and waits for them a little.
        Shared,
        /// Shares it with others, and waits until their transactions have ended.
        Patient,
        /// Holds it until it is closed. The system lets go of it when the process dies.
        Alone
    };
    /// Whole numbers, and bytes as text.
    using Row = Value::List;

    /// Makes the file if there is none; with an empty path, it lives in memory. A file of another kind or of
    /// a newer version is refused, and left untouched.
    Database(const std::filesystem::path& path, const Kind& kind, Access access);

    /// Whether nothing has been written to it yet, so that it has no tables.
    [[nodiscard]] bool isEmpty() const { return m_empty; }
    [[nodiscard]] const std::string& name() const { return m_name; }

    std::vector<Row> run(const char* sql, std::initializer_list<Value> parameters = {});
    /// Runs `work` in a transaction: all of it reaches the disk, or none of it does.
    void write(const std::function<void()>& work);
    /// Marks the file as having the present format. Call it within `write`.
    void setVersion();

    /// Whether SQLite finds all its pages and indices in order.
    [[nodiscard]] bool isIntact();
    /// Writes a copy of the file, byte for byte as it was last committed. Within `write`, call it before any
    /// change.
    void copyTo(const std::filesystem::path& path);

private:
    void check(int status) const;
    void script(const std::string& sql);
    /// Whether the disk has failed a read, which SQLite reports as corruption.
    [[nodiscard]] bool hasReadError() const;

    std::filesystem::path m_path;
    std::string m_name;
    Kind m_kind;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    bool m_empty = true;
    bool m_writing = false;
};

} // namespace lapidary
