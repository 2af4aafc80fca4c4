#include "platform/Display.h"

#include <QStandardPaths>

#include <gmock/gmock.h>

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type != QtDebugMsg && type != QtInfoMsg)
        ADD_FAILURE() << "Qt warned: " << message.toStdString();
}

} // namespace

int main(int argc, char** argv)
try {
    testing::InitGoogleMock(&argc, argv);
    // Qt keeps to the first place that it finds for its caches, and each test's home goes with the test.
    qputenv("XDG_CACHE_HOME",
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toLocal8Bit());
    const auto application = lapidary::openDisplay(argc, argv, false);
    qInstallMessageHandler(failOnWarning);
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
