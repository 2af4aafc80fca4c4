#pragma once

// For the tests that use Qt.

#include "Qt.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <gmock/gmock.h>
