#include "qml/Mock.h"

#include <QtQuickTest/quicktest.h>

QUICK_TEST_MAIN_WITH_SETUP(qml, lapidary::test::Setup)
