#include "storage/Database.h"

#include "core/Draft.h"
#include "core/Files.h"

#include <sqlite3.h>

#include <fstream>
#include <system_error>

namespace lapidary {
namespace {

/// A file may come from anyone, so its schema gets to run nothing.
void harden(sqlite3* handle)
{
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, int{Database::maxValueMiB << 20});
}

Value columnOf(sqlite3_stmt* statement, int column)
{
    if (sqlite3_column_type(statement, column) == SQLITE_INTEGER)
        return static_cast<std::int64_t>(sqlite3_column_int64(statement, column));
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return bytes ? std::string(bytes, sqlite3_column_bytes(statement, column)) : std::string();
}

} // namespace

Database::Database(const std::filesystem::path& path, const Kind& kind, Access access)
    : m_path(path), m_name(path.empty() ? "the unsaved " + std::string(kind.name) : pathText(path)),
      m_kind(kind), m_handle(nullptr, sqlite3_close)
{
    // An absolute path can be taken neither for a URI nor for ":memory:".
    const std::string place = path.empty() ? ":memory:" : pathText(std::filesystem::absolute(path));
    sqlite3* handle = nullptr;
    const int status =
        sqlite3_open_v2(place.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    m_handle.reset(handle);
    check(status);
    harden(handle);
    // A look at a file by another process should not count as its being open there.
    sqlite3_busy_timeout(handle, access == Access::Shared ? 50 : (access == Access::Patient ? 5000 : 300));

    const auto number = [this](const char* sql) { return run(sql).at(0).at(0).integer(); };
    if (access == Access::Alone) {
        script("PRAGMA locking_mode = EXCLUSIVE");
        // A file that cannot be written can still be played from.
        if (const int locked = sqlite3_exec(handle, "BEGIN EXCLUSIVE; ROLLBACK", nullptr, nullptr, nullptr);
            locked != SQLITE_READONLY && locked != SQLITE_CANTOPEN)
            check(locked);
    }
    script("PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON; PRAGMA journal_size_limit = 0");
    m_empty = number("SELECT count(*) FROM sqlite_schema") == 0 && number("PRAGMA application_id") == 0;
    if (!m_empty && number("PRAGMA application_id") != kind.applicationId)
        throw DamagedFile(m_name, std::string("is not a ") + kind.name + " of Lapidary");
    if (const std::int64_t version = number("PRAGMA user_version"); version > kind.version) {
        throw Error(m_name, "has format " + std::to_string(version) +
                                ", and this version of Lapidary reads up to " + std::to_string(kind.version));
    }
}

void Database::check(int status) const
{
    const int cause = sqlite3_system_errno(m_handle.get());
    const std::string failed = m_name + (m_writing ? ": cannot be written: " : ": cannot be opened: ");
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_BUSY:
        throw FileInUse(m_name + ": is already open elsewhere");
    case SQLITE_NOTADB:
        throw DamagedFile(m_name, std::string("is not a ") + m_kind.name + " of Lapidary");
    case SQLITE_FULL:
        throw Error(failed + "the disk is full");
    case SQLITE_READONLY:
        throw Error(failed + "it or its folder is read-only");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        throw Error(failed + (cause != 0 ? std::generic_category().message(cause) : sqlite3_errstr(status)));
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        if (hasReadError())
            throw Error(failed + std::generic_category().message(EIO));
        throw DamagedFile(m_name, std::string("is damaged: ") + sqlite3_errmsg(m_handle.get()));
    default:
        throw Error(failed + sqlite3_errstr(status));
    }
}

bool Database::hasReadError() const
{
    int cause = 0;
    sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause == EIO || cause == ENXIO || cause == ERANGE;
}

void Database::script(const std::string& sql)
{
    check(sqlite3_exec(m_handle.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Value> parameters)
{
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(m_handle.get(), sql, -1, &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    int place = 0;
    for (const Value& parameter : parameters) {
        const std::string* bytes = parameter.as<std::string>();
        check(bytes ? sqlite3_bind_blob64(statement, ++place, bytes->data(), bytes->size(), SQLITE_STATIC)
                    : sqlite3_bind_int64(statement, ++place, parameter.integer()));
    }
    std::vector<Row> rows;
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column)
            row.push_back(columnOf(statement, column));
    }
    check(status);
    return rows;
}

void Database::write(const std::function<void()>& work)
{
    m_writing = true;
    try {
        if (isReadOnly(m_path))
            check(SQLITE_READONLY);
        script("BEGIN IMMEDIATE");
        if (m_empty) {
            script(m_kind.schema + ("PRAGMA application_id = " + std::to_string(m_kind.applicationId)));
            setVersion();
        }
        work();
        script("COMMIT");
    } catch (...) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        m_writing = false;
        throw;
    }
    m_writing = m_empty = false;
}

void Database::setVersion()
{
    script("PRAGMA user_version = " + std::to_string(m_kind.version));
}

bool Database::isIntact()
{
    try {
        if (run("PRAGMA integrity_check(1)") == std::vector<Row>{{"ok"}})
            return true;
    } catch (const DamagedFile&) {
        return false;
    }
    // The check reports a page that it could not read as one more fault.
    if (hasReadError())
        check(SQLITE_CORRUPT);
    return false;
}

void Database::copyTo(const std::filesystem::path& path)
{
    const Draft draft(path, Draft::Kind::File);
    std::ofstream copy(draft.path(), std::ios::binary);
    // This holds a read lock. The bytes come through SQLite's own descriptor, since closing any other would
    // drop the process's locks on the file.
    script("SAVEPOINT copying; SELECT count(*) FROM sqlite_schema");
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    sqlite3_int64 size = 0;
    int status = file->pMethods->xFileSize(file, &size);
    std::string bytes(std::size_t{1} << 16, '\0');
    for (sqlite3_int64 done = 0; done < size && status == SQLITE_OK && copy; done += std::ssize(bytes)) {
        const auto count = static_cast<int>(std::min<sqlite3_int64>(std::ssize(bytes), size - done));
        status = file->pMethods->xRead(file, bytes.data(), count, done);
        copy.write(bytes.data(), count);
    }
    copy.close();
    const std::error_code failure = lastFileError();
    script("RELEASE copying");
    check(status == SQLITE_OK ? status : SQLITE_IOERR);
    if (!copy)
        throw Error(pathText(path), "cannot be written: " + failure.message());
    moveIntoPlace(draft.path(), path);
}

} // namespace lapidary
