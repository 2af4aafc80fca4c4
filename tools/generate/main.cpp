// Writes the schemas, reference tables and Lua annotations that follow from the declarations in the code.
//
// Usage: lapidary-generate SOURCE_FOLDER [--check]

#include "Generate.h"
#include "core/Error.h"
#include "core/Files.h"

#include <QCoreApplication>

#include <iostream>

namespace lapidary {
namespace {

struct Output {
    std::string file;
    std::string text;
    /// The text replaces all from the first place where this stands. If it is empty, the whole file.
    std::string mark = {};
};

/// Tables for docs/reference. The links in the code's descriptions count from docs.
Output referencePage(const std::string& name, const std::string& tables, std::string mark)
{
    return {"docs/reference/" + name,
            QString::fromStdString(tables).replace(QLatin1String("]("), QLatin1String("](../")).toStdString(),
            std::move(mark)};
}

std::vector<Output> outputs()
{
    std::vector<Output> all{referencePage("files.md", filesReference(), "\n## "),
                            referencePage("components.md", componentsReference(), "\n## "),
                            referencePage("timeline-elements.md", elementsReference(), "\n## "),
                            referencePage("facets.md", facetsReference(), "\n### "),
                            referencePage("lua.md", rulesReference(), "\n## "),
                            referencePage("test-functions.md", testsReference(), "\n## "),
                            {"resources/lua/lapidary.lua", luaAnnotations(), "\n-- What follows"}};
    for (const FileKind* kind : fileKinds())
        all.push_back({"resources/schemas/" + kind->name + ".schema.json", jsonSchemaOf(*kind)});
    return all;
}

int generate(const std::filesystem::path& source, bool onlyChecks)
{
    int status = 0;
    for (const Output& output : outputs()) {
        const std::filesystem::path path = source / output.file;
        const std::string before = std::filesystem::exists(path) ? readFile(path, 1) : "";
        const std::string after = before.substr(0, before.find(output.mark)) + output.text;
        if (after == before)
            continue;
        std::cerr << output.file << (onlyChecks ? " is out of date: run scripts/generate\n" : "\n");
        if (onlyChecks)
            status = 1;
        else
            writeFileAtomically(path, after);
    }
    return status;
}

} // namespace
} // namespace lapidary

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        return lapidary::generate(lapidary::pathFromText(arguments.value(1).toStdString()),
                                  arguments.contains(u"--check"));
    } catch (const lapidary::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
