//! What the interpreter counts as it runs, to show that the random charts reach the hard cases.

macro_rules! features {
    (in_scxml: [$($shared:ident),* $(,)?], beyond: [$($own:ident),* $(,)?] $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Feature {
            $($shared,)*
            $($own,)*
        }

        impl Feature {
            pub const IN_SCXML: &[Self] = &[$(Self::$shared),*];
            pub const ALL: &[Self] = &[$(Self::$shared,)* $(Self::$own),*];
        }
    };
}

features! {
    in_scxml: [
        SelfTransition,
        SuperstateSelfTransition,
        ParentToChild,
        ChildToParent,
        FourSuperstatesLeft,
        FourSuperstatesEntered,
        InternalRule,
        BareEventRule,
        RuleForOneState,
        RuleForEachInGroup,
        RuleForAnyState,
        LaterAlternative,
        GuardHeld,
        GuardFailed,
        IfLetGuard,
        PayloadBound,
        EventIgnored,
        DeepHistory,
        ShallowHistoryOfState,
        ShallowHistoryOfSuperstate,
        HistoryWithoutRecord,
        HistoryOfNestedGroup,
        HistoryOlderThanOuterGroups,
        HistoryFromAround,
    ],
    beyond: [
        WideRuleBeatNarrow,
        NarrowRuleBeatWide,
        OverlappingAlternatives,
        BarePolledRule,
        FieldTestFailed,
        SharedFieldInHook,
        SharedFieldInRule,
        Move,
        TerminalSpared,
        TerminalTookRule,
        PolledAnySkippedTarget,
        AfterOnState,
        AfterOnSuperstate,
        AfterOnAnyState,
        AfterOnEachInGroup,
        AfterOnAlternatives,
        EventTooEarly,
        WaitFromContext,
        WaitFromField,
        ClockSaturated,
        EveryOnState,
        EveryOnSuperstate,
        EveryLate,
        EveryBeatUsedUp,
        TimeoutDueNow,
        TimeoutPastButGuarded,
        TimeoutHiddenByBareRule,
        TimeoutInRegion,
        HistoryFromInside,
        HistoryAfterMove,
        HistoryKeptField,
        HistoryResumedClock,
        HistoryResumedEvery,
        HistoryRestartedClock,
        HistoryResumedRegions,
        HistoryRestartedRegions,
        RegionsTookEventTogether,
        RegionsLeftEventToParent,
        RegionQueueFull,
        RegionQueueFullButTaken,
        NestedRegionTransition,
        GuardReadRegion,
        Deferred,
        QueueFull,
        ReplayFromTick,
        ReplayDeferredAgain,
        ReplayDropped,
        ReplayStayed,
        ReplayRestarted,
        LoadedWithClocks,
        LoadedWithHistory,
        LoadedWithRegions,
        LoadedWithQueue,
    ],
}
