//! What all the processes of a Job Object have used. `py`, a virtual environment's `python` and
//! Oracle's `java` only launch the process that does the work.
#![expect(
    unsafe_code,
    reason = "no safe call tells the CPU time and memory of a job"
)]

use std::collections::BTreeMap;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::ptr;
use std::time::Duration;

use kolo::engine::run::host::Usage;
use process_wrap::std::JobObjectHandle;
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList, QueryInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

pub struct Meter {
    job: JobObjectHandle,
    /// Each process seen so far, by id. Its handle keeps its peak readable after its exit.
    members: BTreeMap<u32, OwnedHandle>,
    most_bytes: usize,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
#[derive(Default)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Meter {
    pub fn new(job: JobObjectHandle, first: (u32, OwnedHandle)) -> Self {
        Self {
            job,
            members: BTreeMap::from([first]),
            most_bytes: 0,
        }
    }

    /// The memory is resident, as on Linux. The job's own peak is of committed memory, in which an
    /// array that is never touched and the JVM's empty heap would count in full.
    pub fn usage(&mut self) -> Usage {
        // SAFETY: each type is the one that its class fills.
        let (list, times): (IdList, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION) = unsafe {
            (
                self.query(JobObjectBasicProcessIdList),
                self.query(JobObjectBasicAccountingInformation),
            )
        };
        let running = list.ids.iter().take(list.listed as usize);
        let running: Vec<u32> = running.map(|&id| id as u32).collect();
        for &id in &running {
            if !self.members.contains_key(&id) {
                self.members.extend(open(id).map(|process| (id, process)));
            }
        }
        let mut together = 0;
        for (id, process) in &self.members {
            let memory = memory_of(process.as_handle());
            if running.contains(id) {
                together += memory.WorkingSetSize;
            }
            self.most_bytes = self.most_bytes.max(together).max(memory.PeakWorkingSetSize);
        }
        let ticks = (times.TotalUserTime + times.TotalKernelTime).cast_unsigned();
        Usage {
            cpu: Duration::from_nanos(ticks * 100),
            bytes: self.most_bytes as u64,
        }
    }

    /// A call that fails leaves its zeros.
    ///
    /// # Safety
    /// `T` must be the plain structure that `class` fills.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, mut answer) = (self.job.as_handle().as_raw_handle(), T::default());
        let (into, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the job is open, and `into` points to `size` bytes.
        unsafe { QueryInformationJobObject(job, class, into, size, ptr::null_mut()) };
        answer
    }
}

fn open(id: u32) -> Option<OwnedHandle> {
    // SAFETY: the call returns null, or a new handle that nothing else will close.
    let opened = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id))
    };
    opened.try_into().ok()
}

fn memory_of(process: BorrowedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open, and `memory` has `size` bytes.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory
}
